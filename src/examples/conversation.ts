import { joinSegments } from '../core/formats/builder';
import type { Study, Transcript } from '../core/model/study';

type Turn = readonly [speaker: string, startTime: number, endTime: number, text: string];

function createTranscript(turns: readonly Turn[]): Transcript {
  return joinSegments(
    turns.map(([speaker, startTime, endTime, text]) => ({ speaker, startTime, endTime, text })),
    '\n',
  );
}

const REFERENCE: Turn[] = [
  ['Doctor', 0.4, 4.6, 'Good morning. Come in, both of you. What brings you here today?'],
  ['Patient', 5, 11.8, "I've had this cough for about three weeks, and it keeps me awake at night."],
  ['Daughter', 7.6, 8.9, 'More like five.'],
  ['Doctor', 12.2, 16.4, 'Is it a dry cough, or do you bring anything up?'],
  ['Patient', 16.8, 22.6, "Mostly dry. In the mornings there's a bit of [unintelligible] and then it settles."],
  ['Doctor', 19.9, 20.7, 'I see.'],
  ['Doctor', 23, 26.2, 'Have you started any new medicines lately?'],
  ['Patient', 26.6, 28, "No, I don't think so."],
  ['Daughter', 27.3, 33.2, 'Yes, he has. The one for his blood pressure, ramipril, 5 mg.'],
  ['Patient', 33.5, 36.4, 'Oh, that one. I take it with breakfast.'],
  [
    'Doctor',
    36.9,
    44.6,
    "That could well be the cause. It gives some people a cough, so I'd like to change it to losartan.",
  ],
  ['Daughter', 41.6, 43.2, "That's what I said."],
  ['Patient', 45, 48.6, 'Should I [inaudible] the old ones first?'],
  ['Doctor', 49, 55.8, 'No, stop them today. Start the new tablet tomorrow, and see me again in four weeks.'],
  ['Daughter', 56.1, 58.4, "I'll book it on the way out."],
  ['Patient', 57.2, 58.6, 'Thank you, doctor.'],
];

/** Where a second transcriber wrote other words, by turn index. */
const SECOND_REFERENCE_TEXTS = new Map([
  [1, "I've had this cough for around three weeks, and it keeps me awake at night."],
  [4, "Mostly dry. In the morning there's a bit of [unintelligible] and then it settles."],
  [9, 'Oh, that one. I take that with breakfast.'],
  [13, 'No, stop them today. Start the new tablets tomorrow, and see me again in four weeks.'],
]);

/** Separates all three speakers, and writes each interruption where it was spoken. */
const ALDER: Turn[] = [
  ['Speaker 1', 0.5, 4.6, 'Good morning. Come in, both of you. What brings you here today?'],
  ['Speaker 2', 5.1, 7.9, "I've had this cough for around three weeks,"],
  ['Speaker 3', 7.9, 8.9, 'More like five.'],
  ['Speaker 2', 8.9, 11.7, 'and it keeps me awake at night.'],
  ['Speaker 1', 12.2, 16.3, 'Is it a dry cough, or do you bring anything up?'],
  ['Speaker 2', 16.9, 20, "Mostly dry. In the morning there's a bit of phlegm"],
  ['Speaker 1', 20, 20.7, 'I see.'],
  ['Speaker 2', 20.7, 22.6, 'and then it settles.'],
  ['Speaker 1', 23, 26.1, 'Have you started any new medicines lately?'],
  ['Speaker 2', 26.6, 27.9, "No, I don't think so."],
  ['Speaker 3', 27.5, 33.2, 'Yes, he has. The one for his blood pressure, Rama pill, five milligrams.'],
  ['Speaker 2', 33.5, 36.4, 'Oh, that one. I take it with breakfast.'],
  [
    'Speaker 1',
    37,
    44.6,
    "That could well be the course. It gives some people a cough, so I'd like to change it to low sartan.",
  ],
  ['Speaker 3', 41.7, 43.2, "That's what I said."],
  ['Speaker 2', 45, 48.5, 'Should I finish off the old ones first?'],
  ['Speaker 1', 49, 55.8, 'No, stop them today. Start the new tablets tomorrow, and see me again in four weeks.'],
  ['Speaker 3', 56.1, 58.6, "I'll book it on the way out. Thank you, doctor."],
];

/** Has the fewest word errors, but takes the patient and his daughter for one person. */
const BIRCH: Turn[] = [
  ['A', 0.4, 4.7, 'Good morning. Come in, both of you. What brings you here today?'],
  ['B', 5, 11.9, "I've had this cough for about three weeks, more like five, and it keeps me awake at night."],
  ['A', 12.1, 16.4, 'Is it a dry cough, or do you bring anything up?'],
  ['B', 16.8, 22.7, "Mostly dry. In the mornings there's a bit of, I see, and then it settles."],
  ['A', 23, 26.2, 'Have you started any new medicines lately?'],
  [
    'B',
    26.5,
    36.4,
    "No, I don't think so. Yes, he has. The one for his blood pressure, ramipril, 5 mg. Oh, that one. I take that with breakfast.",
  ],
  [
    'A',
    36.9,
    44.7,
    "That could well be the cause. It gives some people a cough, that's what I said, so I'd like to change it to losartan.",
  ],
  ['B', 45, 48.6, 'Should I use up the old ones first?'],
  ['A', 49, 55.8, 'No, stop them today. Start the new tablet tomorrow, and see me again in four weeks.'],
  ['B', 56, 58.6, "I'll look it on the way out. Thank you, doctor."],
];

/** Drops the quieter voice in each overlap, and adds a fourth speaker. */
const CEDAR: Turn[] = [
  ['spk_0', 0.2, 4.9, 'Good morning, come in both of you. What brings you here today?'],
  ['spk_1', 4.9, 12, "I've had this cough for about three weeks and it keeps me awake at night."],
  ['spk_0', 12, 16.6, 'Is it a dry cough or do you bring anything up?'],
  ['spk_1', 16.6, 22.8, "Mostly dry. In the mornings there's a bit of them and then it settles."],
  ['spk_0', 22.8, 26.4, 'Have you started any new medicines lately?'],
  ['spk_2', 27.3, 33.3, 'Yes he has, the one for his blood pressure, ramipril 50 mg.'],
  ['spk_1', 33.3, 36.6, 'Oh that one, I take it with breakfast.'],
  [
    'spk_0',
    36.6,
    44.8,
    "That could well be the cause. It gives some people a cough so I'd like to change it to losartan.",
  ],
  ['spk_1', 44.8, 48.8, 'Should I the old ones first?'],
  ['spk_3', 48.8, 55.9, 'Now stop them today. Start the new tablet tomorrow and see me again in four weeks.'],
  ['spk_2', 55.9, 58.5, "I'll book it on the way out."],
];

const secondReference = REFERENCE.map(([speaker, startTime, endTime, text], index): Turn => [
  speaker,
  startTime,
  endTime,
  SECOND_REFERENCE_TEXTS.get(index) ?? text,
]);

const study: Study = {
  name: 'Conversation',
  invented: true,
  warnings: [],
  engines: [{ name: 'Alder' }, { name: 'Birch' }, { name: 'Cedar' }, { name: 'Second transcriber', isReference: true }],
  recordings: [
    {
      id: 'consultation',
      metadata: {},
      reference: createTranscript(REFERENCE),
      hypotheses: [ALDER, BIRCH, CEDAR, secondReference].map(createTranscript),
    },
  ],
};

export default { study, keywordGroups: [{ name: 'Medicines', terms: ['ramipril', 'losartan'], event: false }] };
