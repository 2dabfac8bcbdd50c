import { createHmac, generateKeyPairSync, sign } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { paddleBilling, paddleClassic } from '../src/index.ts';
import { thrownBy } from './payloads.ts';

const refused = (cause) => ({ code: 'bad_signature', message: expect.stringContaining(cause) });

describe('Billing', () => {
  const provider = paddleBilling({ environment: 'live', webhookSecrets: ['old', ' new\r\n'] });
  // Not UTF-8, so that only the raw bytes can match.
  const body = Buffer.from([0x7b, 0xff, 0x7d]);
  const h1 = (secret) => `h1=${createHmac('sha256', secret).update('1000:').update(body).digest('hex')}`;
  const verify = (header, nowMs = 1_000_000) =>
    provider.verify({ body, header: (name) => (name === 'paddle-signature' ? header : null) }, nowMs);

  test.each([
    `ts=1000;${h1('old')}`,
    `ts=1000;${h1('new')};${h1('other')}`,
    `${h1('other')}; ${h1('new')}; ts=1000; h2=x`,
  ])('header %# verifies', (header) => expect(() => verify(header)).not.toThrow());

  test.each([
    ['missing', undefined],
    ['unreadable', 'ts=1000'],
    ['unreadable', 'ts=1000;h1=abc'],
    ['unreadable', `ts=1e3;${h1('old')}`],
    ['unreadable', `ts=1000;ts=1001;${h1('old')}`],
    ['unreadable', `ts=1000${`;${h1('old')}`.repeat(17)}`],
    ['wrong', `ts=1000;${h1('other')}`],
    ['wrong', `ts=1001;${h1('old')}`],
  ])('%s, case %#', (cause, header) => expect(thrownBy(() => verify(header))).toMatchObject(refused(cause)));

  test.each([1, -1])('the window is 300 s in direction %i', (direction) => {
    const header = `ts=1000;${h1('old')}`;
    verify(header, 1_000_000 + direction * 300_000);
    expect(thrownBy(() => verify(header, 1_000_000 + direction * 300_001))).toMatchObject(refused('stale'));
  });
});

describe('Classic', () => {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const pem = publicKey.export({ type: 'spki', format: 'pem' });
  const signed = (form, text) =>
    `${form}&p_signature=${encodeURIComponent(sign('sha1', Buffer.from(text), privateKey).toString('base64'))}`;
  const verify = (form, key = pem) =>
    paddleClassic({ environment: 'live', publicKey: key }).verify({ body: Buffer.from(form) }, 0);
  const plain = signed('alert_id=1', 'a:1:{s:8:"alert_id";s:1:"1";}');

  test.each([
    ['name=Zo%C3%AB+%F0%9F%98%80', 'a:1:{s:4:"name";s:9:"Zoë 😀";}'],
    ['b=&a=1%2B1+%26+%22;', 'a:2:{s:1:"a";s:8:"1+1 & ";";s:1:"b";s:0:"";}'],
    [
      'constructor=b&__proto__=a&Z=c',
      'a:3:{s:1:"Z";s:1:"c";s:9:"__proto__";s:1:"a";s:11:"constructor";s:1:"b";}',
    ],
    ['9=a&10=b', 'a:2:{s:2:"10";s:1:"b";s:1:"9";s:1:"a";}'],
    ['5=a&x=b', 'a:2:{i:5;s:1:"a";s:1:"x";s:1:"b";}'],
    ['😀=a&～=b', 'a:2:{s:3:"～";s:1:"b";s:4:"😀";s:1:"a";}'],
  ])('%s verifies', (form, text) => expect(() => verify(signed(form, text))).not.toThrow());

  test('of a repeated key, the value that is verified is the one that is read', () => {
    verify(`alert_id=2&${plain}`);
    expect(paddleClassic({ environment: 'live' }).read(Buffer.from(`alert_id=2&${plain}`)).id).toBe('1');
    expect(thrownBy(() => verify(`${plain}&alert_id=2`))).toMatchObject(refused('wrong'));
  });

  test.each(
    [
      ['missing', 'alert_id=1'],
      ['unreadable', 'alert_id=1&p_signature=*'],
      ['unreadable', 'a&'.repeat(500_000)],
      ['wrong', 'alert_id=1&p_signature=AAAA'],
      ['wrong', `${plain}&extra=`],
    ].map(([cause, form]) => ({ cause, form })),
  )('$cause, case %#', ({ cause, form }) => {
    expect(thrownBy(() => verify(form))).toMatchObject(refused(cause));
  });

  test.each(
    Object.entries({
      'Windows line ends': `\uFEFF${pem.replaceAll('\n', '\r\n')}`,
      indentation: pem.replaceAll(/^/gm, '\t  '),
      'escapes and quotes': JSON.stringify(pem.replaceAll('\n', '\r\n')),
      'one line': pem.replaceAll('\n', ''),
      'no header': pem.split('\n').slice(1, -2).join(' '),
      'PKCS #1': publicKey.export({ type: 'pkcs1', format: 'pem' }),
    }),
  )('the key works with %s', (_, key) => expect(() => verify(plain, key)).not.toThrow());

  test('a key cut to its first line, as a .env file cuts one without quotes, says so', () => {
    expect(() => verify(plain, pem.split('\n')[0])).toThrow(/publicKey.*\.env file needs quotes/);
  });

  test('a private key is no public key', () => {
    expect(() => verify(plain, privateKey.export({ type: 'pkcs8', format: 'pem' }))).toThrow(/publicKey/);
  });
});
