import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { KeywordMatchQuery } from '../../../../src/core/analysis/keywords/keyword-jobs';
import { analyzeKeywords } from '../../../../src/core/analysis/keywords/keywords';
import { suggestKeywords } from '../../../../src/core/analysis/keywords/suggestions';
import { readTermFile } from '../../../../src/core/analysis/keywords/term-file';
import { formatTermList, parseTermList } from '../../../../src/core/analysis/keywords/term-list';
import {
  createTestPlan,
  testRunner,
  computeTestScores,
  createTestSettings,
  createTestStudy,
} from '../../../support/studies';
import { listKeywordMatchesJob } from '../../../../src/core/analysis/keywords/jobs';

async function spotKeywords(rows: string[][], list: string, language = 'en') {
  const { plan, totals } = await computeTestScores(
    createTestStudy(rows),
    createTestSettings('standard', { language, keywordGroups: parseTermList(list) }),
  );
  const listOccurrences = async (query: Omit<KeywordMatchQuery, 'engine'>) =>
    (await testRunner.analyze(listKeywordMatchesJob, plan, { ...query, engine: 0 })).excerpts.map(
      ({ reference, hypothesis }) => [reference.text, hypothesis.text],
    );
  return { ...(await analyzeKeywords(testRunner, plan)), cardCounts: totals[0], listOccurrences };
}

describe('spotting', () => {
  test('counts a missed acronym that is spelled like a filler', async () => {
    const { totals } = await spotKeywords(
      [['The ER, the ERM and the ER at Zentara.', 'The air, the arm and the at Zentara.']],
      'ER, ERM, Zentara',
    );
    expect(totals[0]).toMatchObject({ hits: 1, misses: 3, recall: 0.25 });
  });

  test('takes no "it" of a lower-case engine as a false alarm for IT', async () => {
    const { totals } = await spotKeywords([['So it is our IT team.', 'so it is our it team it']], 'IT');
    expect(totals[0]).toMatchObject({ hits: 1, misses: 0, falseAlarms: 0 });
  });

  test('counts by term and group, as on the card, and shows what was written instead', async () => {
    const { totals, groups, terms, neverSaid, cardCounts, listOccurrences } = await spotKeywords(
      [['Ask Zentara about Lisbon and the listing in Lisbon.', 'ask send tara about Lisbon and the Lisbon in Lisbon']],
      '[Firms]\nZentara\nOrbix\n[Places]\nLisbon',
    );
    expect(totals[0]).toMatchObject({ hits: 2, misses: 1, falseAlarms: 1, f1: 2 / 3 });
    expect(cardCounts).toMatchObject({ keywordHits: 2, keywordMisses: 1, keywordFalseAlarms: 1 });
    expect(groups.map(({ name, engines }) => [name, engines[0]!.recall])).toEqual([
      ['Firms', 0],
      ['Places', 1],
    ]);
    expect(terms.map(({ name, said }) => [name, said])).toEqual([
      ['Zentara', 1],
      ['Lisbon', 2],
    ]);
    expect(neverSaid).toEqual(['Orbix']);
    expect(await listOccurrences({ scope: { kind: 'all' }, outcome: 'misses' })).toEqual([['Zentara', 'send tara']]);
    expect(await listOccurrences({ scope: { kind: 'group', index: 1 }, outcome: 'falseAlarms' })).toEqual([
      ['listing', 'Lisbon'],
    ]);
  });

  test('a word inserted into a phrase makes it a miss', async () => {
    expect((await spotKeywords([['fly to New York', 'fly to New old York']], 'New York')).totals[0]).toMatchObject({
      hits: 0,
      misses: 1,
      falseAlarms: 0,
    });
  });

  test('two spellings of one term, or one term in two groups, count once', async () => {
    const { totals, groups } = await spotKeywords(
      [['we met JP Morgan', 'we met JPMorgan']],
      '[A]\nJP Morgan\nJPMorgan\n[B]\njp morgan',
    );
    expect([totals[0]!.hits, ...groups.map(({ said }) => said)]).toEqual([1, 1, 1]);
  });

  test.each([
    ['te', 'మేము హైదరాబాద్‌లో ఉన్నాము', 'హైదరాబాద్'],
    ['ja', '明日は東京に行きます', '東京'],
  ])('finds a term within a longer word in %s', async (language, said, term) => {
    expect((await spotKeywords([[said, said]], term, language)).totals[0]!.hits).toBe(1);
  });

  test('an event is judged once for each recording, by any of its phrases', async () => {
    const { events, totals, listOccurrences } = await spotKeywords(
      [
        ['cancel my account yes cancel my account', 'close my account yes'],
        ['please close my account', 'please clothes my account'],
        ['counsel my accountant', 'cancel my account'],
        ['good morning', 'good morning'],
      ],
      '[event: Leaving]\ncancel my account\nclose my account',
    );
    expect(events).toMatchObject([{ name: 'Leaving', said: 2, engines: [{ hits: 1, misses: 1, falseAlarms: 1 }] }]);
    expect(totals[0]!.f1).toBeNull();
    expect(await listOccurrences({ scope: events[0]!.scope, outcome: 'misses' })).toEqual([
      ['close my account', 'clothes my account'],
    ]);
  });
});

describe('the list', () => {
  const parseTerms = (text: string) => parseTermList(text).flatMap(({ terms }) => terms);

  test.each([
    ['red, green;blue\tpink\r\n\r\n- Red', ['red', 'green', 'blue', 'pink']],
    ['1,500, Q3,Acme, Inc., Orbix', ['1,500', 'Q3', 'Acme, Inc.', 'Orbix']],
    ['"Smith, Jones & Co", C++', ['Smith, Jones & Co', 'C++']],
    ['東京、大阪', ['東京', '大阪']],
    ['1. Tesla\n2) Ford\n(3) 3M\n4.\tKia\n5.Audi\n2.5 GHz', ['Tesla', 'Ford', '3M', 'Kia', 'Audi', '2.5 GHz']],
    ['1. Tesla, 2. Ford', ['Tesla', 'Ford']],
    ['1\tTesla\n2\tFord', ['Tesla', 'Ford']],
    ['3. Quartal\n"1. FC Köln"', ['3. Quartal', '1. FC Köln']],
    ['Keyword,Boost\nTesla,2', ['Tesla']],
  ])('reads %j', (text, terms) => expect(parseTerms(text)).toEqual(terms));

  const BRANDS = [{ name: 'Brands', terms: ['Tesla', 'Ford'], event: false }];

  test.each([
    '[Brands] Tesla, Ford',
    '[Brands]: Tesla\nFord',
    '# Brands\n1. Tesla\n2. Ford',
    'Brands:\n- Tesla\n- Ford',
    'Keyword,Type\r\nTesla,Brands\r\nFord,Brands\r\n',
    '\nCategory\tKey term\nBrands\tTesla\nBrands\tFord',
  ])('reads the group of %j', (text) => expect(parseTermList(text)).toEqual(BRANDS));

  test.each([
    ['terms.csv', 'Keyword,Type\nTesla,Brands\nFord,Brands'],
    ['terms.txt', 'Keyword,Type\nTesla,Brands\nFord,Brands'],
    ['terms.txt', 'Keyword\tType\nTesla\tBrands\nFord\tBrands'],
    ['terms.csv', '[Brands]\n1. Tesla\n2. Ford'],
    ['terms.csv', '[Brands] Tesla, Ford'],
  ])('reads the group of %s with %j', async (name, text) => expect(await parseTermFile(name, text)).toEqual(BRANDS));

  test('round-trips through formatting and parsing', async () => {
    const line = fc.array(
      fc.constantFrom(
        'a',
        'B',
        ' ',
        ',',
        '"',
        '[',
        ']',
        '1',
        '\n',
        '[event: x]',
        '[y]',
        '- ',
        '. ',
        ':',
        '# ',
        ')',
        '\t',
      ),
      {
        maxLength: 16,
      },
    );
    await fc.assert(
      fc.property(line, (parts) => {
        const groups = parseTermList(parts.join(''));
        expect(parseTermList(formatTermList(groups))).toEqual(groups);
      }),
      { numRuns: 2000 },
    );
  });

  const parseTermFile = (name: string, text: string) =>
    readTermFile(testRunner, { name, bytes: new TextEncoder().encode(text) });

  test('reads a table by its headings', async () => {
    expect(
      await parseTermFile('terms.csv', '\ufeffGroup,Term,Event\r\nFirms,"Acme, Sons",\r\n,close it,Leaving\r\n'),
    ).toEqual([
      { name: 'Firms', terms: ['Acme, Sons'], event: false },
      { name: 'Leaving', terms: ['close it'], event: true },
    ]);
  });

  test('reads past a title, and takes a group’s name in any case', async () => {
    expect(await parseTermFile('terms.csv', 'Our list,\nterm,group\nLisbon,Places\nPorto,PLACES')).toEqual([
      { name: 'Places', terms: ['Lisbon', 'Porto'], event: false },
    ]);
  });

  test('names the cause when a file is unclear or empty', async () => {
    await expect(parseTermFile('terms.csv', 'Acme,Firms\nLisbon,Places')).rejects.toThrow(
      'terms.csv: With several columns, the first row must name them',
    );
    await expect(parseTermFile('terms.txt', ' \n')).rejects.toThrow(/^terms.txt: /);
  });
});

test('suggests the reference’s names, acronyms and numbers', async () => {
  const said =
    "Thanks, everyone. I'm here with Dr. Maya Lindqvist of AT&T. Sales in Lisbon rose 4.5% to $20 million. The Company says the company's Q3 was one of Lisbon's best.";
  expect(await suggestKeywords(testRunner, await createTestPlan(createTestStudy([[said, '']])))).toMatchObject([
    { name: 'Names', terms: ['Lisbon', 'Maya Lindqvist'] },
    { name: 'Acronyms', terms: ['AT&T', 'Q3'] },
    { name: 'Numbers', terms: ['4.5%', '$20 million'] },
  ]);
});

test('a miss is located at its keyword, not at the adjacent words that its quote includes', async () => {
  const { plan } = await computeTestScores(
    createTestStudy([['we use Zentara daily', 'we use is a zentera daily']]),
    createTestSettings('standard', { keywordGroups: parseTermList('Zentara') }),
  );
  const query = { scope: { kind: 'all' }, engine: 0, outcome: 'misses' } as const;
  expect((await testRunner.analyze(listKeywordMatchesJob, plan, query)).excerpts).toMatchObject([
    { hypothesis: { text: 'is a zentera' }, location: { step: 4 } },
  ]);
});
