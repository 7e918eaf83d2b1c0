import { expect, test } from 'vitest';
import { parseTestFile, readSegments, readSpokenText } from './support';

const createTtml = (body, parameters = '') =>
  `<tt xmlns="http://www.w3.org/ns/ttml" xmlns:ttm="m" xmlns:ttp="p" ${parameters}><head><metadata>` +
  `<ttm:agent xml:id="a"><ttm:name>Ann</ttm:name></ttm:agent></metadata></head><body>${body}</body></tt>`;

test('TTML gives each span its own agent, and no metadata as speech', async () => {
  const spans = '<span ttm:agent="a">R&amp;D &lt;b&gt;</span><br/><span ttm:agent="b">good day</span>';
  const ttml = createTtml(`<div><p begin="1s" end="2s"><ttm:desc>a description</ttm:desc>${spans}</p></div>`);
  expect(await readSegments(ttml)).toEqual(['Ann@1 R&D <b>', 'b@1 good day']);
});

test.each([
  ['<div begin="1s" end="9s"><p>hello</p></div>', '', [1, 9]],
  [
    '<div><p begin="3000f" dur="30f">hello</p></div>',
    'ttp:frameRate="30" ttp:frameRateMultiplier="1000 1001"',
    [100.1, 101.101],
  ],
  ['<div><p begin="50t" end="00:00:03:05.1">hello</p></div>', 'ttp:frameRate="25" ttp:subFrameRate="2"', [1, 3.2]],
])('TTML times: %s %s', async (body, parameters, expected) => {
  const [{ startTime, endTime }] = (await parseTestFile(createTtml(body, parameters))).content.transcript.spans;
  expect([startTime, endTime]).toEqual(expected.map((time) => expect.closeTo(time, 3)));
});

test('an ASS drawing lasts through other overrides, and a comment may open the file', async () => {
  const texts = [String.raw`{\p1}m 0 0 l 1 1{\c&HFF&}m 2 2 l 3 3{\p0}good\hday`, String.raw`{\pos(1,2)}bye{\p2}m 0 0`];
  const events = texts.map((text, index) => `Dialogue: 0,0:00:0${index}.00,0:00:0${index + 1}.00,D,,0,0,0,,${text}`);
  expect(await readSpokenText(['; a comment', '[Script Info]', '[Events]', ...events].join('\n'))).toBe('good day bye');
});
