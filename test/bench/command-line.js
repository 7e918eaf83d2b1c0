import { spawnSync } from 'node:child_process';

const PEAK_MEMORY_HOOK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const GATE_REJECTED_STATUS = 2;

/** Measures a whole process, from start to exit. */
function measureCommand(...parameters) {
  const start = performance.now();
  const command = ['--import', PEAK_MEMORY_HOOK, 'dist/cli/hearsay.js', ...parameters];
  const { status, stdout, stderr } = spawnSync('node', command, { maxBuffer: Infinity });
  const milliseconds = performance.now() - start;
  if (status !== 0 && status !== GATE_REJECTED_STATUS) throw new Error(String(stderr));
  return { milliseconds, megabytes: Number(String(stderr).trim().split('\n').at(-1)) / 1024, stdout };
}

export function timeCommandLine({ path, keywordsPath }) {
  const measureScore = (...options) => measureCommand('score', path, ...options);
  const everyMetric = measureScore();
  return {
    'WER, CER (Basic)': measureScore('--preset', 'basic', '--metrics', 'wer,cer').milliseconds,
    'Every metric': everyMetric.milliseconds,
    'Peak memory (MB)': everyMetric.megabytes,
    'With keywords': measureScore('--keywords', keywordsPath).milliseconds,
    JSON: measureScore('--format', 'json').milliseconds,
    'HTML report': measureScore('--format', 'html').milliseconds,
  };
}

export function timeGate({ path }) {
  const measureGate = (...options) =>
    measureCommand('compare', path, '--baseline', 'engine-1', '--candidate', 'engine-2', ...options);
  return {
    'Default checks': measureGate().milliseconds,
    'With a limit on CER': measureGate('--max-regression', 'cer=0').milliseconds,
  };
}

/** Separates the cost of the case's `rule`, and of the speaker and critical error metrics. */
export function timeFeatures({ path, rule }) {
  const measureScore = (metrics, ...options) =>
    measureCommand('score', path, '--format', 'json', '--metrics', metrics, ...options);
  const standard = measureScore('wer');
  const otherRules = JSON.parse(standard.stdout).settings.rules.filter((id) => id !== rule);
  return {
    'WER without the rule': measureScore('wer', '--rules', otherRules.join()).milliseconds,
    WER: standard.milliseconds,
    'With critical errors': measureScore('wer,negationErrorRate,numberErrorRate,nameErrorRate').milliseconds,
    'With speakers': rule === 'overlap' ? measureScore('wer,cpwer,tcpwer,wder,der').milliseconds : null,
  };
}
