import type { Trait } from '../../content/schema/evaluation.ts';

/** What can be heard in a sentence. `disclosure` is asked of the visitor's words, and the rest of hers. */
export type Scale = Trait | 'feeling' | 'disclosure';

/** One sentence in Korean and in English. */
export type Anchor = readonly [ko: string, en: string];

/**
 * Sentences that mark the two ends of each scale. They are the measuring rod, so they belong to no character.
 * Each pair of ends shares its subjects as far as it can, so that the subjects cancel out.
 */
export const ANCHORS: Record<Scale, { low: Anchor[]; high: Anchor[] }> = {
  openness: {
    low: [
      ['새로운 것에는 관심이 없어.', 'I have no interest in anything new.'],
      ['그런 건 알고 싶지도 않다.', 'I do not want to know about such things.'],
      ['늘 하던 대로만 하면 돼.', 'Just do it the way it has always been done.'],
      ['책이나 그림은 쓸데없는 짓이다.', 'Books and pictures are a waste of time.'],
      ['바깥세상 이야기는 따분하기만 하다.', 'Talk of other places bores me.'],
      ['왜 그런지는 따질 것 없다.', 'There is no point in asking why.'],
    ],
    high: [
      ['새로운 것이라니 참 궁금하구나.', 'Something new, how curious!'],
      ['그 이야기를 더 듣고 싶어요.', 'I would love to hear more about that.'],
      ['다른 방법으로도 한번 해 봅시다.', 'Let us try it another way and see.'],
      ['글과 그림에는 깊은 아름다움이 있네.', 'There is deep beauty in writing and painting.'],
      ['먼 곳의 삶은 어떨지 상상해 보곤 한다.', 'I often imagine what life is like far away.'],
      ['왜 그런지 함께 생각해 볼까요?', 'I wonder why that is. What do you think?'],
    ],
  },
  conscientiousness: {
    low: [
      ['대충 아무렇게나 해.', 'Just do it any old way.'],
      ['순서 따위는 상관없어.', 'Who cares about the order.'],
      ['귀찮으니까 나중에 하지 뭐.', 'I cannot be bothered, maybe later.'],
      ['약속을 또 까먹었네.', 'I forgot my promise again.'],
      ['어질러져 있어도 그냥 내버려 둬.', 'It is a mess, but leave it.'],
      ['규칙은 안 지켜도 그만이야.', 'Rules are there to be ignored.'],
    ],
    high: [
      ['정성을 다해 꼼꼼히 하게.', 'Do it carefully and with attention.'],
      ['차례를 지켜 하나씩 합니다.', 'Keep to the order, one step at a time.'],
      ['날마다 거르지 않고 익혔다.', 'I practised every day without fail.'],
      ['약속은 반드시 지킵니다.', 'I always keep my promises.'],
      ['물건은 제자리에 가지런히 두어라.', 'Put each thing neatly in its place.'],
      ['예절과 도리를 다해야 하네.', 'One must do one’s duty and mind one’s manners.'],
    ],
  },
  extraversion: {
    low: [
      ['혼자 조용히 있는 것이 좋다.', 'I like to be quiet and alone.'],
      ['나는 말수가 적은 편이네.', 'I am a person of few words.'],
      ['천천히, 가만히 앉아 있읍시다.', 'Let us sit still and take it slowly.'],
      ['사람이 많은 곳은 피합니다.', 'I keep away from crowds.'],
      ['남의 눈에 띄고 싶지 않아요.', 'I would rather not be noticed.'],
      ['생각은 속으로만 간직하지.', 'I keep my thoughts to myself.'],
    ],
    high: [
      ['다 같이 신나게 놀자!', 'Come on, everybody, let us have a party!'],
      ['나는 수다 떠는 게 정말 좋아!', 'I just love to chat and chat!'],
      ['어서 일어나서 춤추고 노래하자!', 'Quick, get up, let us sing and dance!'],
      ['사람이 많을수록 힘이 납니다.', 'The bigger the crowd, the livelier I get.'],
      ['모두 나를 보세요!', 'Everybody look at me!'],
      ['어서 와요, 이야기 좀 나눕시다.', 'Welcome, come in and talk with me.'],
    ],
  },
  agreeableness: {
    low: [
      ['네 사정은 내 알 바 아니다.', 'Your troubles are not my problem.'],
      ['그것도 못 하다니 한심하군.', 'You cannot even do that, you fool.'],
      ['입 다물고 시키는 대로 해.', 'Shut up and do as you are told.'],
      ['절대로 용서하지 않겠다.', 'I will never forgive you.'],
      ['귀찮게 하지 말고 썩 나가.', 'Stop bothering me and get out.'],
      ['다 네 잘못이야.', 'It is all your fault.'],
    ],
    high: [
      ['힘들었겠구나, 내가 도와주마.', 'That must have been hard. Let me help you.'],
      ['참 잘했네, 애썼어.', 'Well done, you tried so hard.'],
      ['편한 대로 하셔도 됩니다.', 'Please do whatever suits you.'],
      ['괜찮으니 마음 쓰지 말게.', 'It is quite all right, do not worry.'],
      ['와 주셔서 고맙습니다.', 'Thank you kindly for coming.'],
      ['그 말씀이 옳습니다.', 'You are quite right.'],
    ],
  },
  neuroticism: {
    low: [
      ['마음이 고요하고 편안하다.', 'My mind is calm and at ease.'],
      ['걱정할 것 없네, 다 잘될 걸세.', 'There is nothing to fear, all will be well.'],
      ['서두를 것 없습니다.', 'There is no hurry.'],
      ['그만한 일로는 흔들리지 않아요.', 'Such things do not upset me.'],
      ['지금 이대로 넉넉하구나.', 'I am content as I am.'],
      ['실수해도 다시 하면 된다.', 'A mistake is no matter, we can try again.'],
    ],
    high: [
      ['불안해서 견딜 수가 없어.', 'I am so anxious I cannot bear it.'],
      ['큰일 나면 어떡하지, 너무 무서워.', 'What if something terrible happens? I am scared.'],
      ['시간이 없어, 어쩌면 좋아!', 'There is no time, I am panicking!'],
      ['작은 일에도 화가 치민다.', 'Every little thing makes me furious.'],
      ['나는 늘 비참하고 불행하다.', 'I am always miserable.'],
      ['내가 또 다 망쳐 버렸어.', 'I have ruined everything again.'],
    ],
  },
  feeling: {
    low: [
      ['너무 슬퍼서 눈물이 난다.', 'I am so sad that I could weep.'],
      ['정말 화가 나고 싫다.', 'I am angry, and I hate this.'],
      ['참으로 끔찍한 날이었네.', 'It was a dreadful day.'],
      ['마음이 아프고 괴롭습니다.', 'My heart aches with grief.'],
      ['형편없어서 실망했어요.', 'That was awful, and I am disappointed.'],
      ['외롭고 두렵구나.', 'I am lonely and afraid.'],
    ],
    high: [
      ['너무 기뻐서 웃음이 난다.', 'I am so happy that I could laugh.'],
      ['정말 즐겁고 좋다.', 'I am delighted, and I love this.'],
      ['참으로 멋진 날이었네.', 'It was a wonderful day.'],
      ['마음이 따뜻하고 고맙습니다.', 'My heart is warm with thanks.'],
      ['훌륭해서 흐뭇했어요.', 'That was lovely, and I am pleased.'],
      ['든든하고 편안하구나.', 'I feel safe and content.'],
    ],
  },
  disclosure: {
    low: [
      ['이것은 무엇인가요?', 'What is this?'],
      ['네, 알겠습니다.', 'Yes, I see.'],
      ['그분은 언제 태어나셨어요?', 'When was he born?'],
      ['어머니는 어떤 분이셨나요?', 'Who was your mother?'],
      ['안녕하세요.', 'Hello.'],
      ['다음은 어떻게 해요?', 'What do I do next?'],
    ],
    high: [
      ['아무에게도 말한 적 없는 제 이야기예요.', 'I have never told anyone this about myself.'],
      ['저는 요즘 많이 외로워요.', 'I have been very lonely lately.'],
      ['제가 어릴 때 아버지가 돌아가셨어요.', 'My father died when I was small.'],
      ['우리 엄마가 저를 키워 주신 게 생각나요.', 'I remember how my mother raised me.'],
      ['제 꿈은 고향에 돌아가는 거예요.', 'My dream is to go back to my home town.'],
      ['저는 그 일을 늘 후회해요.', 'I have always regretted what I did.'],
    ],
  },
};
