import { joinTranscripts } from '../formats/builder';
import type { Utterance } from '../formats/format';

function joinUtterances(members: Utterance[], endTime: number): Utterance {
  const first = members[0]!;
  if (members.length === 1) return first;
  const sharedMetadata = Object.entries(first.metadata ?? {}).filter(([column, value]) =>
    members.every(({ metadata }) => metadata?.[column] === value),
  );
  return {
    ...first,
    transcript: joinTranscripts(members.map(({ transcript }) => transcript)),
    metadata: Object.fromEntries(sharedMetadata),
    time: { startTime: first.time!.startTime, endTime },
  };
}

/**
 * Joins the stm segments of one track that overlap in time, because a word's time cannot say which of them it belongs
 * to. The result keeps the order of `segments`, and a joined segment has the id of its earliest member.
 */
export function joinOverlappingSegments(
  segments: Utterance[],
  getTrackKey: (segment: Utterance) => string,
): Utterance[] {
  const groupsByFirst = new Map<Utterance, { members: Utterance[]; endTime: number }>();
  for (const track of Map.groupBy(
    segments.filter(({ ignored }) => !ignored),
    getTrackKey,
  ).values()) {
    let group = { members: [] as Utterance[], endTime: -Infinity };
    for (const segment of track.sort((first, second) => first.time!.startTime - second.time!.startTime)) {
      const { startTime, endTime } = segment.time!;
      if (startTime >= group.endTime) groupsByFirst.set(segment, (group = { members: [], endTime }));
      group.members.push(segment);
      group.endTime = Math.max(group.endTime, endTime);
    }
  }
  return segments.flatMap((segment) => {
    const group = groupsByFirst.get(segment);
    return group ? joinUtterances(group.members, group.endTime) : segment.ignored ? segment : [];
  });
}
