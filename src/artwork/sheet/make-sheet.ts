import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sharp, { type OverlayOptions } from 'sharp';
import { capitalised } from '../../content/capitalised.ts';
import { at } from '../room/shapes/patch.ts';
import { HERO, SHEETS, type Sheet, type Shot } from './shots.ts';
import { withStudio } from './with-studio.ts';

const LABEL_HEIGHT = 30;
const GAP = 4;
const FONT = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/noto-serif-kr/400Regular/NotoSerifKR_400Regular.ttf',
);

async function shoot(page: Page, shot: Shot): Promise<Buffer> {
  const { pngBase64 } = await page.evaluate((each) => window.shoot(each), shot);
  return Buffer.from(pngBase64, 'base64');
}

async function pasteUp(page: Page, { columns, shots }: Sheet, path: string): Promise<void> {
  const cellWidth = at(shots, 0).width + GAP;
  const cellHeight = at(shots, 0).height + LABEL_HEIGHT;
  const overlays: OverlayOptions[] = [];
  for (const [index, shot] of shots.entries()) {
    const left = (index % columns) * cellWidth;
    const top = Math.floor(index / columns) * cellHeight;
    const text = {
      text: capitalised(shot.label),
      font: 'Noto Serif KR 17',
      fontfile: FONT,
      rgba: true,
    };
    overlays.push(
      { input: await shoot(page, shot), left, top },
      { input: { text }, left: left + 8, top: top + shot.height + 7 },
    );
  }
  const size = { width: columns * cellWidth - GAP, height: Math.ceil(shots.length / columns) * cellHeight };
  await sharp({ create: { ...size, channels: 3, background: '#f4efe4' } })
    .composite(overlays)
    .webp({ quality: 80 })
    .toFile(path);
}

/** Photographs the committed figure, room and props with the code that a visitor's headset runs. */
export async function makeSheet(publicDir: string, imagesDir: string): Promise<void> {
  await mkdir(imagesDir, { recursive: true });
  await withStudio(publicDir, async (page) => {
    await sharp(await shoot(page, HERO))
      .jpeg({ quality: 86, mozjpeg: true })
      .toFile(join(imagesDir, 'hero.jpg'));
    for (const sheet of SHEETS) await pasteUp(page, sheet, join(imagesDir, `${sheet.name}.webp`));
  });
}
