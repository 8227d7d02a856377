import type { Pack } from '../../../src/content/pack.ts';
import { curatorSentences } from '../../../src/engine/narrate/curator-text.ts';
import type { LanguageModel } from '../../../src/engine/narrate/language-model.ts';
import { pickingNarrator } from '../../../src/engine/narrate/pick/picking-narrator.ts';
import type { Part } from '../../../src/engine/plan/brief.ts';
import { wordingRequestFor } from '../../rehearse.ts';

/** Model-written and model-labelled messages that hold none of their theme's words. */
const MESSAGES: Record<string, Record<string, string>> = {
  apology: { en: 'I should never have shouted at you.', ko: '그날 소리 지르지 말았어야 했어요.' },
  thanks: {
    en: 'Without your help I would not have finished school.',
    ko: '도와주지 않으셨으면 학교를 못 마쳤을 거예요.',
  },
  love: { en: 'You have my whole heart.', ko: '내 마음은 온통 당신 거예요.' },
  longing: { en: 'I count the days until you come home.', ko: '돌아오실 날만 손꼽아 기다려요.' },
  pride: { en: 'I tell everyone that you won the prize.', ko: '네가 상 받았다고 모두에게 말하고 다닌단다.' },
  worry: { en: 'Your cough keeps me awake at night.', ko: '기침 소리에 밤잠을 못 자요.' },
  wish: { en: 'May the new year bring you all you want.', ko: '새해에는 뜻하는 일을 다 이루세요.' },
  none: { en: 'We came to the museum by bus.', ko: '버스를 타고 박물관에 왔어요.' },
};

/** The script tier makes no remark on any of these. */
export async function measureLetters(pack: Pack, model: LanguageModel): Promise<void> {
  const partFor = (theme: string): Part => ({
    kind: 'line',
    id: `letter/theme/${theme}`,
    variant: 0,
    slots: {},
  });
  const options = Object.keys(MESSAGES).slice(0, -1).map(partFor);
  const narrator = pickingNarrator(pack, 'venue', model);
  const table: Record<string, Record<string, number>> = {};
  for (const language of pack.persona.languages) {
    table[language] = { 'right remark': 0, 'wrong remark': 0, 'no remark': 0 };
    for (const [theme, messages] of Object.entries(MESSAGES)) {
      const request = wordingRequestFor(pack, {
        language,
        doubt: { about: 'letter', words: messages[language], options },
      });
      let remark = '';
      for await (const piece of narrator.word(request, new AbortController().signal)) remark += piece;
      const right = curatorSentences(pack, [partFor(theme)], request).join(' ');
      table[language][remark === '' ? 'no remark' : remark === right ? 'right remark' : 'wrong remark'] += 1;
    }
  }
  console.table(table);
}
