import { convertHangulToQwerty } from 'es-hangul';
import { z } from 'zod';

/** Crockford's base 32, which leaves out the letters that are taken for digits. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 50 bits: short enough to copy by hand, and safe only behind a limit on wrong tries. */
export const CODE_LENGTH = 10;
/** 130 bits. */
export const SECRET_LENGTH = 26;

const codeSchema = z
  .string()
  .regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`), `must be ${CODE_LENGTH} letters and digits`);

const secretSchema = z.string().regex(new RegExp(`^[${CODE_ALPHABET}]{${SECRET_LENGTH}}$`));

/** What a visitor holds. A headset makes it with no help from the server, and it stays theirs when they return. */
export const ticketSchema = z.object({ code: codeSchema, secret: secretSchema });
export type Ticket = z.infer<typeof ticketSchema>;

/** A code as people type it: in any case or width, with spaces or dashes, or with the keyboard left in Korean. */
export const typedCodeSchema = z
  .string()
  .max(100)
  .transform((typed) =>
    convertHangulToQwerty(typed.normalize('NFC'))
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, '')
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1'),
  )
  .pipe(codeSchema);

/** `draw` gives that many bytes from a cryptographic source. */
export function drawToken(length: number, draw: (bytes: Uint8Array<ArrayBuffer>) => Uint8Array): string {
  const bytes = draw(new Uint8Array(length));
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** As it is printed: in two halves. */
export function spellCode(code: string): string {
  const half = CODE_LENGTH / 2;
  return code.length > half ? `${code.slice(0, half)}-${code.slice(half)}` : code;
}
