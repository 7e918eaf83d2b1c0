declare module 'virtual:dictionary-*' {
  const table: string;
  export default table;
}
