import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as media from 'mediabunny';
import { describe, expect, test } from 'vitest';
import { cases } from '../node/testing/thorough.ts';
import { cleanMedia } from './clean.ts';
import { MediaError } from './error.ts';

const TYPES = {
  'tagged.mp3': 'audio/mpeg',
  'tagged.aac': 'audio/aac',
  'tagged.m4a': 'audio/mp4',
  'fragmented.m4a': 'audio/mp4',
  'tagged.ogg': 'audio/ogg',
  'tagged.opus': 'audio/ogg',
  'tagged.wav': 'audio/wav',
  'tagged.flac': 'audio/flac',
  'chromium-sound.webm': 'audio/webm',
  'tagged.mp4': 'video/mp4',
  'fragmented.mp4': 'video/mp4',
  'upright.mov': 'video/mp4',
  'uncompressed.mov': 'video/mp4',
  'tagged.mkv': 'video/mp4',
  'tagged.webm': 'video/webm',
  'chromium-video.webm': 'video/webm',
};

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const open = (bytes) =>
  new media.Input({ source: new media.BufferSource(bytes), formats: media.ALL_FORMATS });
/** Without its zero bytes, UTF-16 reads like the other encodings. */
const tells = (bytes) =>
  /elephant|51\.5353/i.test(Buffer.from(bytes).toString('latin1').replaceAll('\0', ''));

async function packetsOf(track) {
  const packets = [];
  for await (const packet of new media.EncodedPacketSink(track).packets()) packets.push(packet);
  return packets;
}

async function soundBytes(bytes) {
  const packets = await packetsOf(await open(bytes).getPrimaryAudioTrack());
  return Buffer.concat(packets.map(({ data }) => data));
}

test.each(Object.entries(TYPES))('%s becomes %s, with its sound and without its tags', async (name, type) => {
  const original = fixture(name);
  const clean = await cleanMedia(original);
  expect([clean.kind, clean.type]).toEqual([type.split('/')[0], type]);
  expect([tells(original), tells(clean.bytes)]).toEqual([!name.startsWith('chromium'), false]);
  expect(await open(clean.bytes).getTracks()).toHaveLength(clean.kind === 'video' ? 2 : 1);
  const [before, after] = [await soundBytes(original), await soundBytes(clean.bytes)];
  expect(after.equals(before.subarray(0, after.length))).toBe(true);
  expect(after.length / before.length).toBeGreaterThan(0.85);
});

test('a video keeps every frame, and stays upright', async () => {
  const original = fixture('upright.mov');
  const before = await open(original).getPrimaryVideoTrack();
  const after = await open((await cleanMedia(original)).bytes).getPrimaryVideoTrack();
  const frames = async (track) =>
    (await packetsOf(track)).map(({ data, timestamp }) => [timestamp.toFixed(3), data]);
  expect(await frames(after)).toEqual(await frames(before));
  expect([await before.getRotation(), await after.getRotation()]).toEqual([270, 270]);
});

describe('a tag at the end of a bare stream', () => {
  const tails = [
    'TAGElephant'.padEnd(128, '\0'),
    'LYRICSBEGINETT00008Elephant000027LYRICS200',
    `APETAGEX${'\0'.repeat(32)}Title\0Elephant`,
  ];

  test.each(['tagged.mp3', 'tagged.aac', 'tagged.flac'])(
    '%s, whole or cut in its last frame',
    async (name) => {
      const { bytes } = await cleanMedia(fixture(name));
      for (const tail of tails) {
        for (const cut of [0, 30, 60]) {
          const tagged = Buffer.concat([
            bytes.subarray(0, bytes.length - cut),
            Buffer.from(tail),
            Buffer.alloc(64),
          ]);
          expect(tells((await cleanMedia(tagged)).bytes)).toBe(false);
        }
      }
    },
  );
});

test.each([
  ['tagged.ogg', (headers) => headers],
  [
    'tagged.flac',
    (headers) => Buffer.concat([headers, Buffer.from('\x82\0\0\x08Elephant', 'latin1')]).fill(0, 4, 5),
  ],
])("comments in the codec's own headers: %s inside Matroska", async (name, withComments) => {
  const track = await open(fixture(name)).getPrimaryAudioTrack();
  const config = await track.getDecoderConfig();
  const decoderConfig = { ...config, description: withComments(config.description) };
  const source = new media.EncodedAudioPacketSource(await track.getCodec());
  const output = new media.Output({ format: new media.MkvOutputFormat(), target: new media.BufferTarget() });
  output.addAudioTrack(source);
  await output.start();
  for (const packet of await packetsOf(track)) await source.add(packet, { decoderConfig });
  await output.finalize();
  const original = new Uint8Array(output.target.buffer);
  expect([tells(original), tells((await cleanMedia(original)).bytes)]).toEqual([true, false]);
});

test.each([
  ['an empty file', Buffer.alloc(0), /not a sound or video/],
  ['a web page', Buffer.from('<!doctype html><script>alert(1)</script>'), /not a sound or video/],
  ['a playlist', Buffer.from('#EXTM3U\n#EXTINF:1,\nclip.ts\n'), /not a sound or video/],
  ['an old codec', fixture('old-codec.mp4'), /cannot play the picture.*Save it as/],
  ['a cut-off file', fixture('tagged.mp4').subarray(0, 2000), /damaged|no sound/],
])('%s is refused', async (_, bytes, message) => {
  await expect(cleanMedia(bytes)).rejects.toMatchObject({
    code: 'bad-media',
    message: expect.stringMatching(message),
  });
});

test('a damaged file gives a clean one of bounded size, or a MediaError', () => {
  const damage = fc.record({
    name: fc.constantFrom(...Object.keys(TYPES)),
    keep: fc.option(fc.nat(), { freq: 2 }),
    changes: fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff)), { maxLength: 8 }),
  });
  const property = fc.asyncProperty(fc.noBias(damage), async ({ name, keep, changes }) => {
    const bytes = fixture(name);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    const outcome = await cleanMedia(
      bytes.subarray(0, keep === null ? undefined : keep % bytes.length),
    ).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(MediaError);
    else expect(outcome.bytes.length).toBeLessThan(4 * bytes.length);
  });
  return fc.assert(property, { seed: 9, numRuns: cases(400) });
});
