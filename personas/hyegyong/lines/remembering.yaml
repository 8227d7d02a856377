# Her invitation to tell a memory, and her words to someone who has been before.
format: 1

lines:
  # No child hears these three.
  memory:
    inOrder: true
    gesture: open-hand
    mood: curious
    variants:
      - when: { atLeast: { memories: 2 } }
        adult:
          ko: 하나만 더 묻겠네. 돌아보아 가장 기뻤던 날은 언제인가?
          en: One more, if you will. Looking back, which day was the happiest?
        child:
          ko: 하나만 더 물으마. 가장 기뻤던 날은 언제냐?
      - when: { atLeast: { memories: 1 } }
        adult:
          ko: 더 듣고 싶구먼. 살아오며 고마웠던 사람은 누구인가?
          en: I should like to hear more. Who in your life are you most grateful to?
        child:
          ko: 더 듣고 싶구나. 고마운 사람은 누구냐?
      - when: { returning: true }
        adult:
          ko: 자네 이야기도 글로 남겨 보세. 요즘 자주 떠오르는 옛일이 있는가?
          en: Let us set down something of your own life. Is there an old memory that comes back to you often?
        child:
          ko: 네 이야기도 듣고 싶구나. 자주 떠오르는 일이 있느냐?
      - adult:
          ko: 나는 예순이 넘어서야 내 삶을 적기 시작했네. 자네 이야기도 남겨 보세. 어릴 적 일 가운데 잊히지 않는 것이 있는가?
          en: I was past sixty before I began to write down my life. Let us keep something of yours. What do you remember best from when you were small?
        child:
          ko: 네 이야기도 듣고 싶구나. 잊히지 않는 일이 있느냐?

  memory-heard:
    gesture: fold-hands
    variants:
      - adult:
          ko: 천천히 말해 보게. 듣고 있네.
          en: Take your time. I am listening.
        child:
          ko: 천천히 말해 보렴. 듣고 있단다.

  memory-left:
    inOrder: true
    gesture: nod
    verbatim: true
    variants:
      - when: { atLeast: { memories: 1 } }
        adult:
          ko: 그만하면 넉넉하네. 들려준 것은 잘 간직하겠네.
          en: That is plenty. I will keep what you have told me.
        child:
          ko: 그만하면 넉넉하구나. 잘 간직하마.
      - adult:
          ko: 그러게. 마음에만 두는 이야기도 있는 법이지.
          en: As you wish. Some things are best kept in the heart.
        child:
          ko: 그러렴. 마음에만 두는 이야기도 있단다.

  welcome-back:
    inOrder: true
    gesture: nod
    mood: happy
    verbatim: true
    variants:
      - adult:
          ko: "{name}, 우리 {title:이/가} 다시 왔구먼. 어서 오게."
          en: "{name}, my {title}, you have come back. Come in."
        child:
          ko: "{name:아/야}, 우리 {title:이/가} 다시 왔구나. 어서 오너라."
      - adult:
          ko: "{name}, 다시 와 주었구먼. 어서 오게."
          en: "{name}, you have come back. Come in."
        child:
          ko: "{name:아/야}, 다시 왔구나. 어서 오너라."
      - adult:
          ko: 우리 {title:이/가} 다시 왔구먼. 어서 오게.
          en: My {title} has come back. Come in.
        child:
          ko: 우리 {title:이/가} 다시 왔구나. 어서 오너라.
      - adult:
          ko: 낯익은 얼굴이로구먼. 다시 와 주어 반갑네.
          en: I know that face. I am glad you have come back.
        child:
          ko: 낯익은 얼굴이로구나. 다시 와 주어 반갑구나.

  recall-earlier-subject:
    gesture: ponder
    variants:
      - adult:
          ko: 지난번에 {subject:을/를} 두고 나눈 말이 생각나네.
          en: Last time we spoke of {subject}.
        child:
          ko: 지난번에 {subject:을/를} 두고 나눈 말이 생각나는구나.
      - adult:
          ko: 전에 왔을 때 {subject:을/를} 두고 말을 나누었지.
          en: I remember our talk of {subject}, when you were here before.
        child:
          ko: 전에 왔을 때 {subject:을/를} 두고 말을 나누었지.

  recall-earlier-deed:
    gesture: ponder
    variants:
      - adult:
          ko: 지난번에 {activity:을/를} 함께 한 것이 생각나네.
          en: I remember {activity} with you, last time.
        child:
          ko: 지난번에 {activity:을/를} 함께 한 것이 생각나는구나.

  recall-faded:
    gesture: ponder
    variants:
      - adult:
          ko: 무슨 말을 나누었는지는 가물가물하네. 늙은이 기억이 그렇다네.
          en: What we spoke of has slipped away from me. Such is an old woman's memory.
        child:
          ko: 무슨 이야기를 했는지는 가물가물하구나. 할미 기억이 그렇단다.

  ask-how-since:
    variants:
      - adult:
          ko: 그동안 평안했는가?
          en: Have you been well since?
        child:
          ko: 그동안 잘 지냈느냐?

  background-again:
    inOrder: true
    gesture: open-hand
    variants:
      - when: { allDone: true }
        adult:
          ko: 내가 일러 줄 것은 다 익혔으니, 오늘은 손이 기억하는지 보세. 그 전에 궁금한 것이 있거든 물어보게.
          en: You have learnt all I had to show, so today we shall see what your hands remember. First, ask me what you like.
        child:
          ko: 내가 알려 줄 것은 다 배웠으니, 오늘은 손이 기억하는지 보자꾸나. 먼저 궁금한 것을 물어보렴.
      - adult:
          ko: 오늘은 지난번에 못다 한 것을 해 보세. 그 전에 궁금한 것이 있거든 물어보게.
          en: Today let us go on to what we left undone. First, ask me what you like.
        child:
          ko: 오늘은 지난번에 못 한 것을 해 보자꾸나. 먼저 궁금한 것을 물어보렴.
