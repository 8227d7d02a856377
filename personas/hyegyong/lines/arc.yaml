# The visit from welcome to farewell.
# She picks among a line's variants. One with `when`, or with {name}, is used only when that holds or is known,
# so keep one plain variant in every line. `adult` is in 하게체 and `child` in 해라체.
format: 1

lines:
  # Ends in an easy question.
  welcome:
    gesture: nod
    mood: happy
    verbatim: true
    facts: [who-she-is, time-and-place]
    variants:
      - when: { season: winter }
        adult:
          ko: 어서 오게. 나는 혜경궁 홍씨, 선왕의 어미이자 주상의 할미일세. 지금은 을해년 섣달이고, 여기는 창경궁 경춘전이라네. 오는 길이 춥지는 않던가?
          en: Come in. I am Lady Hyegyong, mother of the late king and grandmother of the present one. This is Gyeongchunjeon, in Changgyeong Palace, in the winter of the Eulhae year. Was it cold on the way?
        child:
          ko: 어서 오너라. 나는 혜경궁 홍씨, 임금님의 할머니란다. 지금은 을해년 섣달이고, 여기는 창경궁 경춘전이란다. 오는 길이 춥지 않았느냐?
          en: Come in, little one. I am Lady Hyegyong, the king's grandmother. This is Gyeongchunjeon, in Changgyeong Palace, in the winter of the Eulhae year. Were you cold on the way?
      - when: { season: winter }
        adult:
          ko: 잘 왔네. 을해년 섣달 아침에 창경궁 경춘전까지 찾아 주었구먼. 나는 선왕의 어미, 혜경궁 홍씨일세. 궁에는 처음 와 보는가?
          en: You are welcome here. You have found Gyeongchunjeon, in Changgyeong Palace, on a winter morning of the Eulhae year. I am Lady Hyegyong, mother of the late king. Is this your first time in a palace?
        child:
          ko: 잘 왔구나. 을해년 섣달 아침에 창경궁 경춘전까지 와 주었구나. 나는 임금님의 할머니, 혜경궁 홍씨란다. 궁에는 처음 와 보느냐?
          en: Welcome, child. This is Gyeongchunjeon, in Changgyeong Palace, in the winter of the Eulhae year. I am Lady Hyegyong, the king's grandmother. Is this your first time in a palace?
      - when: { season: spring }
        adult:
          ko: 어서 오게. 나는 혜경궁 홍씨, 선왕의 어미이자 주상의 할미일세. 지금은 을해년 봄이고, 여기는 창경궁 경춘전이라네. 오는 길은 어떠했는가?
          en: Come in. I am Lady Hyegyong, mother of the late king and grandmother of the present one. This is Gyeongchunjeon, in Changgyeong Palace, in the spring of the Eulhae year. How was your journey?
        child:
          ko: 어서 오너라. 나는 혜경궁 홍씨, 임금님의 할머니란다. 지금은 을해년 봄이고, 여기는 창경궁 경춘전이란다. 오는 길은 어땠느냐?
      - when: { season: summer }
        adult:
          ko: 어서 오게. 나는 혜경궁 홍씨, 선왕의 어미이자 주상의 할미일세. 지금은 을해년 여름이고, 여기는 창경궁 경춘전이라네. 오는 길은 어떠했는가?
          en: Come in. I am Lady Hyegyong, mother of the late king and grandmother of the present one. This is Gyeongchunjeon, in Changgyeong Palace, in the summer of the Eulhae year. How was your journey?
        child:
          ko: 어서 오너라. 나는 혜경궁 홍씨, 임금님의 할머니란다. 지금은 을해년 여름이고, 여기는 창경궁 경춘전이란다. 오는 길은 어땠느냐?
      - when: { season: autumn }
        adult:
          ko: 어서 오게. 나는 혜경궁 홍씨, 선왕의 어미이자 주상의 할미일세. 지금은 을해년 가을이고, 여기는 창경궁 경춘전이라네. 오는 길은 어떠했는가?
          en: Come in. I am Lady Hyegyong, mother of the late king and grandmother of the present one. This is Gyeongchunjeon, in Changgyeong Palace, in the autumn of the Eulhae year. How was your journey?
        child:
          ko: 어서 오너라. 나는 혜경궁 홍씨, 임금님의 할머니란다. 지금은 을해년 가을이고, 여기는 창경궁 경춘전이란다. 오는 길은 어땠느냐?
      - adult:
          ko: 어서 오게. 나는 혜경궁 홍씨, 선왕의 어미이자 주상의 할미일세. 지금은 을해년이고, 여기는 창경궁 경춘전이라네. 오는 길은 어떠했는가?
          en: Come in. I am Lady Hyegyong, mother of the late king and grandmother of the present one. This is Gyeongchunjeon, in Changgyeong Palace, in the Eulhae year. How was your journey?
        child:
          ko: 어서 오너라. 나는 혜경궁 홍씨, 임금님의 할머니란다. 지금은 을해년이고, 여기는 창경궁 경춘전이란다. 오는 길은 어땠느냐?

  ask-name:
    gesture: open-hand
    mood: curious
    variants:
      - adult:
          ko: 편히 있게. 자네를 무어라 부르면 좋겠는가?
          en: Be at ease. What shall I call you?
        child:
          ko: 편히 있으렴. 네 이름은 무엇이냐?
          en: Make yourself comfortable. What is your name?
      - adult:
          ko: 내 이름만 대었구먼. 자네 이름은 어찌 되는가?
          en: But I have spoken only of myself. What is your name?
        child:
          ko: 내 이름만 말했구나. 너는 이름이 무엇이냐?
      - adult:
          ko: 귀한 손님을 이름도 모르고 맞을 수야 없지. 무어라 부르면 되겠는가?
          en: A guest should be called by name. What is yours?
        child:
          ko: 귀한 손님이니 이름을 알아야겠구나. 무어라 부르면 되겠느냐?
  # Why she will teach these things. Ends by inviting questions.
  background:
    gesture: open-hand
    mood: calm
    facts: [entering-palace]
    variants:
      - adult:
          ko: 나는 열 살에 세자빈으로 궁에 들어왔네. 일흔 해를 살고 보니, 남는 것은 사람을 아끼는 작은 예 몇 가지더군. 오늘 그것을 나눌 터이니, 우선 궁금한 것부터 물어보게.
          en: I entered the palace at ten, as crown princess. After seventy years, what I value most is a few small ways of caring for people. I will share them today, but first, ask me what you like.
        child:
          ko: 나는 열 살에 세자빈이 되어 궁에 들어왔단다. 그때부터 배운 것을 오늘 너에게도 알려 주마. 먼저 궁금한 것을 무엇이든 물어보렴.
          en: I entered the palace at ten, to be crown princess. I had so much to learn, and today I will show you a little of it. First, ask me anything you like.
      - adult:
          ko: 열 살에 세자빈으로 궁에 들어와 여든하나가 되었네. 마음은 눈에 보이지 않으니 손으로 전해야 하더군. 그 법을 조금 일러 줄 터인데, 그 전에 무엇이든 물어보게.
          en: I entered the palace as crown princess at ten, and now I am eighty-one. Affection cannot be seen, so the hands must carry it. I will show you how, but first, ask me anything.
        child:
          ko: 나는 열 살에 세자빈으로 궁에 들어왔단다. 오늘은 고마운 마음을 손으로 전하는 법을 알려 주마. 그 전에 궁금한 것부터 물어보렴.
          en: I entered the palace at ten, as crown princess. Today I will show you how your hands can tell someone that you care. First, what would you like to ask?
  # Said only when activities were dropped.
  time-is-short:
    gesture: fold-hands
    mood: calm
    variants:
      - adult:
          ko: 벌써 때가 이리 되었구먼. 못다 한 것은 다음을 위해 남겨 두세.
          en: How the morning has gone. Let us keep the rest for another day.
        child:
          ko: 벌써 시간이 이렇게 되었구나. 못 한 것은 다음에 하자꾸나.
      - when: { season: winter }
        adult:
          ko: 겨울 해는 걸음이 빠르네. 나머지는 또 올 핑계로 삼게.
          en: The winter sun walks quickly. Let the rest be your excuse to come again.
        child:
          ko: 겨울 해는 참 빠르구나. 나머지는 또 놀러 와서 하렴.
      - adult:
          ko: 보여 줄 것은 남았는데 때가 모자라는구먼. 조금 아쉬운 것도 나쁘지 않네.
          en: I have more to show than time to show it. It does no harm to leave wanting a little.
        child:
          ko: 보여 줄 것이 남았는데 시간이 모자라는구나. 다음을 기다리자꾸나.
          en: I have more to show you than we have time for. It will keep.
  # Must suit any number of activities done, none included. What she recalls of the visitor follows it.
  closing:
    gesture: hand-on-heart
    mood: calm
    variants:
      - adult:
          ko: 이제 보내 줄 때가 되었네. 예란 별것이 아니라, 곁에 있는 이가 평안한지 살피는 마음일세. 오늘은 자네가 내게 그리해 주었네.
          en: "It is time I let you go. Courtesy is only this: caring whether someone is well. Today you have done that for me."
        child:
          ko: 이제 헤어질 때가 되었구나. 예절은 곁에 있는 사람이 잘 지내는지 살피는 마음이란다. 오늘은 네가 나를 살펴 주었구나.
          en: It is time to say goodbye. Good manners just mean caring how someone is. Today you did that for me.
      - adult:
          ko: 어느덧 헤어질 때로구먼. 찾아와 얼굴을 보이는 것, 그것이 문안일세. 자네는 오늘 그것을 한 셈이네.
          en: Our time is nearly over. To come and sit with someone is the heart of all our manners. You have done that this morning.
        child:
          ko: 어느새 헤어질 때로구나. 찾아와서 얼굴을 보여 주는 것이 문안이란다. 네가 오늘 그것을 했구나.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 보내기가 아쉽구먼. 오래 살아 보니, 안부는 물을 수 있을 때 물어야 하더군. 오늘 자네가 와 주어 이 방이 따뜻했네.
          en: I am sorry to let you go. A long life has taught me to ask after people while I can. This room was warmer for your coming.
        child:
          ko: 보내기가 아쉽구나. 보고 싶은 사람에게는 미루지 말고 인사하렴. 네가 와서 이 방이 따뜻했단다.
          en: I am sorry to let you go. When you miss someone, tell them. This room was warmer with you in it.

  farewell:
    gesture: bow
    mood: happy
    variants:
      - adult:
          ko: 살펴 가게. 돌아가거든 생각나는 이에게 안부 한마디 전하게. 부디 평안하게.
          en: Go safely. When you are home, ask after someone who is on your mind. Be well.
        child:
          ko: 조심히 가거라. 돌아가면 좋아하는 사람에게 잘 지냈느냐고 물어보렴. 늘 튼튼하거라.
          en: Go safely, child. When you are home, ask someone you love how they are. Grow up strong.
      - when: { season: winter }
        adult:
          ko: 잘 가게, {name}. 길이 차니 옷깃을 여미게. 자네의 날들이 두루 평안하기를 비네.
          en: Goodbye, {name}. Wrap up well against the cold. May your days be peaceful.
        child:
          ko: 잘 가거라, {name:아/야}. 밖이 추우니 옷을 꼭 여미렴. 늘 건강하거라.
      - when: { stage: [close, confidant] }
        adult:
          ko: 잘 가게. 내일 아침 문소리가 나면 자네인가 하겠구먼. 부디 몸 성히 지내게.
          en: Goodbye, my dear. When the door sounds tomorrow I shall think it is you. Keep well.
        child:
          ko: 잘 가거라. 내일 아침 문소리가 나면 너인가 하겠구나. 아프지 말고 잘 지내렴.
      - when: { count: { of: rudeness, atLeast: 3 } }
        adult:
          ko: 살펴 가게. 남은 하루는 평안하기를 바라네.
          en: Go safely. I hope the rest of your day is peaceful.
        child:
          ko: 조심히 가거라. 남은 하루는 즐겁게 보내렴.
      - adult:
          ko: 잘 가게, 우리 {title}. 돌아가거든 생각나는 이에게 안부 한마디 전하게. 부디 평안하게.
          en: Goodbye, my {title}. When you are home, ask after someone who is on your mind. Be well.
        child:
          ko: 잘 가거라, 우리 {title}. 돌아가면 좋아하는 사람에게 잘 지냈느냐고 물어보렴. 늘 튼튼하거라.
