// Times the built library on the study at the path given as the argument, and prints the times as JSON.
const MAX_SINGLE_CALLS = 1000;

const times = {};
async function timeCall(label, call) {
  const start = performance.now();
  const result = await call();
  times[label] = performance.now() - start;
  return result;
}

const importEntry = (name) => import(new URL(`../../dist/lib/${name}.js`, import.meta.url).href);
const [{ scoreStudy, scoreTranscripts }, { createThreadRunner, readStudy }] = await timeCall('Import', () =>
  Promise.all([importEntry('index'), importEntry('node')]),
);
const study = await timeCall('readStudy', () => readStudy(process.argv[2]));

const reference = study.recordings.map((recording) => recording.reference.text);
const hypothesis = study.recordings.map(({ hypotheses }) => hypotheses[0].text);
const options = { preset: 'basic', metrics: ['wer', 'cer'] };
await timeCall('One engine as arrays', () => scoreTranscripts({ reference, hypothesis }, options));
await timeCall('A call for each pair', async () => {
  for (const [index, text] of reference.slice(0, MAX_SINGLE_CALLS).entries())
    await scoreTranscripts({ reference: text, hypothesis: hypothesis[index] }, options);
});

await timeCall('scoreStudy', () => scoreStudy(study));
using runner = createThreadRunner();
await timeCall('scoreStudy on threads', () => scoreStudy(study, { runner }));
console.log(JSON.stringify(times));
