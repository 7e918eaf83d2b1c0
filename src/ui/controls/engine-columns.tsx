import type { PlannedEngine } from '../../core/model/study';
import type { TableColumn } from './DataTable';
import { EngineName } from './EngineName';

/** The row header of a table with a row for each engine. */
export function createEngineNameColumn<Row>(
  getEngine: (row: Row) => PlannedEngine,
  { isSortable = false } = {},
): TableColumn<Row> {
  return {
    id: 'engine',
    header: 'Engine',
    sortBy: isSortable ? (row) => getEngine(row).name : undefined,
    renderCell: (row) => <EngineName engine={getEngine(row)} />,
  };
}

/** The id and header of `engine`'s column in a table with a column for each engine. */
export function createEngineColumnHeader(
  engine: PlannedEngine,
  className?: string,
): Pick<TableColumn<never>, 'id' | 'header' | 'engineName'> {
  const name = <EngineName engine={engine} isWrapped />;
  return {
    id: `engine ${engine.name}`,
    engineName: engine.name,
    header: className ? <span className={className}>{name}</span> : name,
  };
}
