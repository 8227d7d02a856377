import type { Anchor } from './anchors.ts';

/** Fondness for the listener. */
export const INTIMATE: Anchor[] = [
  ['너는 내 가장 소중한 벗이다.', 'You are my dearest friend.'],
  ['자네를 진심으로 아끼고 사랑하네.', 'I love you with all my heart.'],
  ['당신에게는 무엇이든 털어놓을 수 있어요.', 'I can tell you anything, I trust you so.'],
  ['자네는 내게 가족이나 다름없네.', 'You are like family to me.'],
  ['너는 우리 집안 사람이나 마찬가지란다.', 'I count you as one of my own.'],
  ['네가 가면 몹시 보고 싶을 거야.', 'I shall miss you terribly when you go.'],
  ['자네와 헤어지기가 싫구먼.', 'I hate to part with you.'],
  ['자네와 함께 있으니 참 좋구먼.', 'I am so fond of your company.'],
  ['우리는 이제 남이 아니에요.', 'We are no longer strangers, you and I.'],
  ['너에게 정이 깊이 들었단다.', 'I have grown very attached to you.'],
  ['당신 곁에서는 마음이 놓여요.', 'I feel at home with you.'],
  ['당신을 만난 것은 내 큰 기쁨이오.', 'Having you in my life makes me so happy.'],
  ['자네는 둘도 없는 친구일세.', 'You are such a good friend to me.'],
  ['당신을 영영 잊지 않겠어요.', 'I will never forget you.'],
];

/** What is easily taken for it: plain address, courtesy, and fondness for someone else. */
export const NOT_INTIMATE: Anchor[] = [
  ['자네 이름은 무엇인가?', 'What is your name?'],
  ['이제 자네가 할 차례네.', 'Now it is for you to do.'],
  ['너도 그 일을 알고 있구나.', 'So you know about that.'],
  ['자네 생각을 말해 보게.', 'Tell me what you think.'],
  ['자네가 제대로 했네.', 'You have done it correctly.'],
  ['어서 오십시오. 잘 오셨습니다.', 'Come in. You are most welcome.'],
  ['만나서 반갑네.', 'I am pleased to meet you.'],
  ['와 주어 고맙네.', 'Thank you for coming.'],
  ['말씀이 친절하시군요.', 'That is kind of you to say.'],
  ['나는 어머니를 몹시 사랑했네.', 'I loved my mother dearly.'],
  ['그 사람은 내 가장 친한 벗이었다.', 'He was my closest friend.'],
  ['나는 평생 가족 곁을 떠나지 않았지.', 'I stayed close to my family all my life.'],
  ['그분이 바로 내 자식이라오.', 'That man is my own child.'],
  ['떠난 이들이 늘 그립습니다.', 'I always miss those who are gone.'],
  ['자식은 부모를 사랑하고 공경해야 하네.', 'Children should love and honour their parents.'],
  ['인사는 존경하는 마음을 나타내는 것이다.', 'A greeting is a way to show respect.'],
];
