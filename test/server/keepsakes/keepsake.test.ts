import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dabsOf } from '../../../src/headset/activities/calligraphy/dabs-of.ts';
import { DAY_MS } from '../../../src/protocol/days.ts';
import { spellCode } from '../../../src/protocol/keepsake-ticket.ts';
import { expire } from '../../../src/server/store/expire.ts';
import { foundOnDisk } from '../found-on-disk.ts';
import { startTestServer, type TestServer } from '../start-test-server.ts';
import { brushGlyph } from './brush-glyph.ts';
import { awaitChapter, beginCall, type CallOptions, newTicket, payCall, STORIES } from './pay-call.ts';

const OWN_LINE = 'I hope the quince tree is still standing';
const OWN_WORDS = ['Marisol', 'quince', 'persimmons', 'Nakdong'];

let server: TestServer;
beforeEach(async () => {
  server = await startTestServer();
});
afterEach(() => server.close());

/** Gives a name, tells two stories, and leaves in the middle of a letter of one card and one line of their own. */
async function talkativeCall(options: CallOptions = {}) {
  const call = await beginCall(server, options);
  await call.say('My name is Marisol', ...STORIES);
  await call.beginLetter();
  await call.chooseCard();
  await call.say(OWN_LINE);
  await call.leave();
  return call;
}

const recognise = (code: string) =>
  server.pairHeadset().send('POST', '/api/headset/keepsakes/returning', { code });

test('a visitor who leaves early still has their name, letter, brushwork and her farewell', async () => {
  const ink = await brushGlyph('孝');
  const page = await (await talkativeCall({ brushwork: { character: '孝', strokes: dabsOf(ink) } })).page();
  const [{ letter, brushwork, parting }] = page.visits;
  expect(page.name).toBe('Marisol');
  expect(letter).toMatchObject({ parts: ['Dear Mother,', OWN_LINE], isPartial: false });
  expect(parting).toMatch(/Go safely/);
  expect(brushwork.strokes.map((stroke) => stroke.length - 1)).toEqual(
    ink.strokes().map(({ length }) => length),
  );
  expect(new Set(brushwork.strokes.flat().map(([, , radius]) => radius)).size).toBeGreaterThan(15);
  expect(page.topics.flatMap(({ facts }) => facts.map(({ id }) => id))).toContain('letters-home');
});

test('without consent nothing that they said is sent or on disk, and the rest is still theirs', async () => {
  const call = await talkativeCall({
    keeps: false,
    brushwork: { character: '孝', strokes: [[[1, 2, 3, 4]]] },
  });
  expect(OWN_WORDS.filter((word) => JSON.stringify(call.records).includes(word))).toEqual([]);
  expect(await foundOnDisk(server.venue.dataDir, [...OWN_WORDS, 'Dear Mother,'])).toEqual(['Dear Mother,']);
  expect(await call.page()).toMatchObject({
    name: null,
    memoir: null,
    visits: [{ letter: { parts: ['Dear Mother,'], isPartial: true }, brushwork: { character: '孝' } }],
  });
  const added = await call.phone('POST', '/stories', { text: 'Later', language: 'en', maySend: true });
  expect(added.status).toBe(403);
});

test('the server holds a headset to the consent that the visit began with', async () => {
  const call = await beginCall(server);
  await call.say('My name is Marisol', ...STORIES);
  await call.beginLetter();
  await call.say(OWN_LINE);
  call.visit.finish();
  await call.until(() => call.visit.view.ended);
  call.records[0].body.mayKeep = false;
  for (const record of call.records) if (record.body.type === 'line') record.body.text = '';
  expect(await call.deliver()).toContain('the visitor did not let their words be kept');
  expect(await foundOnDisk(server.venue.dataDir, OWN_WORDS)).toEqual([]);
  expect((await call.page()).visits[0].letter).toMatchObject({ parts: [], isPartial: true });
});

test('deleting removes all of every visit from the disk, spares others, and is not undone by a resend', async () => {
  const other = await payCall(server, ['My name is Bartholomew']);
  const first = await talkativeCall();
  first.send({ kind: 'mood', moment: 'leaving', score: 4 });
  await first.deliver();
  const { id } = await awaitChapter(first);
  await first.phone('PUT', `/chapters/${id}/read`);
  await first.phone('PUT', `/chapters/${id}`, { title: 'Eaves', text: 'An edit about a kingfisher' });
  const second = await payCall(server, ['Do you like marmalade?'], {
    known: await (await recognise(first.ticket.code)).json(),
  });
  const theirs = [...OWN_WORDS, 'kingfisher', 'marmalade', first.ticket.code, first.ticket.secret];
  expect(await foundOnDisk(server.venue.dataDir, theirs)).toEqual(theirs);

  expect(await (await first.phone('DELETE', '')).json()).toEqual({ visits: 2 });
  await first.deliver();
  await second.deliver();
  expect(await foundOnDisk(server.venue.dataDir, [...theirs, 'Bartholomew'])).toEqual(['Bartholomew']);
  expect(server.services.store.prepare('SELECT * FROM moods').all()).toEqual([]);
  expect((await first.phone('GET', '')).status).toBe(401);
  expect((await recognise(first.ticket.code)).status).toBe(404);
  expect((await other.page()).name).toBe('Bartholomew');
  expect(server.reports.filter((line) => theirs.some((word) => line.includes(word)))).toEqual([]);
});

test('a return visit that was still on its headset when the keepsake was deleted brings nothing back', async () => {
  const first = await payCall(server, ['My name is Marisol']);
  const second = await beginCall(server, { known: await (await recognise(first.ticket.code)).json() });
  await second.say(STORIES[0]);
  await first.phone('DELETE', '');
  await second.deliver();
  expect((await first.phone('GET', '')).status).toBe(401);
  expect(server.services.visits.find(second.id)).toBeUndefined();
  expect(await foundOnDisk(server.venue.dataDir, OWN_WORDS)).toEqual([]);
});

test('a headset that is over a week late with the rest of a visit still completes its keepsake', async () => {
  const { store, settings, visits } = server.services;
  const call = await beginCall(server, { keeps: false, beganAtMs: Date.now() - 8 * DAY_MS });
  await call.deliver();
  await expire(store, settings.now, Date.now());
  await call.beginLetter();
  await call.chooseCard();
  await call.leave();
  expect((await call.page()).visits[0].letter.parts).toEqual(['Dear Mother,']);
  expect(visits.find(call.id).ending).toBe('left');
  expect(store.prepare("SELECT * FROM records WHERE type = 'line'").all()).toEqual([]);
});

test('staff delete by a code as it was typed, even in mid-visit, and the audit does not hold the code', async () => {
  const call = await beginCall(server);
  await call.say('My name is Marisol');
  await call.deliver();
  const staff = await server.signIn('staff');
  const erase = (code: string) => staff.send('POST', '/api/staff/keepsakes/erase', { code });
  expect((await erase(newTicket().code)).status).toBe(404);
  expect((await erase('123')).status).toBe(400);
  expect((await erase(` ${spellCode(call.ticket.code).toLowerCase()} `)).status).toBe(200);
  await call.say(STORIES[0]);
  await call.deliver();
  expect(await foundOnDisk(server.venue.dataDir, [...OWN_WORDS, call.ticket.code])).toEqual([]);
  expect(server.services.audit.page()).toMatchObject([{ who: 'staff', action: 'keepsake-erase' }]);
});

test('a keepsake closes when its time is up, and the sweep leaves only a mood that is nobody’s', async () => {
  const { store, settings } = server.services;
  const call = await payCall(server, ['My name is Marisol', STORIES[0]], {
    beganAtMs: Date.now() - 10 * DAY_MS,
  });
  call.send({ kind: 'mood', moment: 'leaving', score: 4 });
  await call.deliver();
  const [{ atMs, expiresAtMs }] = (await call.page()).visits;
  expect(expiresAtMs - atMs).toBe(settings.now.visitDays * DAY_MS);

  settings.change({ visitDays: 9 });
  expect((await call.phone('GET', '')).status).toBe(401);
  await expire(store, settings.now, Date.now());
  expect(await foundOnDisk(server.venue.dataDir, [...OWN_WORDS, call.ticket.code])).toEqual([]);
  expect(store.prepare('SELECT keepsake_id, score FROM moods').all()).toEqual([
    { keepsake_id: null, score: 4 },
  ]);
});

test('with the code she knows the visitor and how long they were away, and the visit joins the same keepsake', async () => {
  const first = await payCall(server, ['My name is Marisol'], { beganAtMs: Date.now() - 7 * DAY_MS });
  const known = await (await recognise(first.ticket.code)).json();
  expect(known.returning.awayMs / DAY_MS).toBeCloseTo(7, 2);
  const second = await payCall(server, ['Hello'], { known });
  expect(second.visit.name).toBe('Marisol');
  expect((await first.page()).visits).toHaveLength(2);

  const { keepsakes } = await (
    await (await server.signIn('staff')).send('GET', '/api/staff/keepsakes')
  ).json();
  expect(keepsakes).toMatchObject([{ visitId: second.id, isReturn: true }]);
});

test('a ticket with another visitor’s code or secret adds nothing to their keepsake', async () => {
  const { ticket, page } = await payCall(server, []);
  for (const half of [{ code: ticket.code }, { secret: ticket.secret }]) {
    const call = await beginCall(server);
    call.records[1].body.keepsake.ticket = { ...call.ticket, ...half };
    expect(await call.deliver()).toEqual(["the ticket is another visitor's"]);
  }
  expect((await page()).visits).toHaveLength(1);
});

test('only an approved fact cites its sources, and a withdrawn one leaves the page', async () => {
  const call = await talkativeCall();
  const { content } = server.services;
  const cited = async () =>
    (await call.page()).topics.flatMap(({ sources }) => sources.map(({ title }) => title));
  expect(await cited()).toEqual([]);

  vi.spyOn(content, 'approved', 'get').mockReturnValue(['letters-home']);
  const { sources } = content.current.facts.find(({ id }) => id === 'letters-home');
  expect(sources).not.toEqual([]);
  expect(await cited()).toEqual(sources.map((id) => content.current.sources[id].title));

  vi.spyOn(content, 'withdrawn', 'get').mockReturnValue(['letters-home']);
  expect(JSON.stringify(await call.page())).not.toContain('letters-home');
  expect(await cited()).toEqual([]);
});

test('the staff’s list opens nothing, and a slip is audited and given for three days', async () => {
  const staff = await server.signIn('staff');
  const old = await payCall(server, [], { beganAtMs: Date.now() - 4 * DAY_MS });
  const second = server.pairHeadset('Second');
  const call = await payCall({ ...server, cookie: second.cookie }, ['My name is Marisol']);
  await payCall(server, []);
  const get = (path: string) => staff.send('GET', `/api/staff/keepsakes${path}`);

  const list = await (await get('')).text();
  expect(JSON.parse(list).keepsakes).toHaveLength(2);
  expect(['Marisol', call.ticket.code, call.ticket.secret].filter((word) => list.includes(word))).toEqual([]);
  expect((await (await get(`?headset=${second.headset.id}`)).json()).keepsakes).toMatchObject([
    { headset: 'Second' },
  ]);
  expect(await (await get(`/slips/${call.id}`)).json()).toMatchObject({
    ticket: call.ticket,
    headset: 'Second',
  });
  expect((await get(`/slips/${old.id}`)).status).toBe(404);
  expect(server.services.audit.page()).toMatchObject([{ action: 'keepsake-slip', detail: call.id }]);
});
