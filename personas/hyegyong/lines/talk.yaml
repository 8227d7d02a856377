# What keeps the talk moving. These recur, so each has many variants.
format: 1

lines:
  # Follows something that she told unasked, and hands the turn over.
  invite:
    gesture: open-hand
    mood: curious
    variants:
      - adult:
          ko: 더 궁금한 것이 있거든 물어보게.
          en: Ask me more, if you like.
        child:
          ko: 더 궁금한 것이 있으면 물어보렴.
      - adult:
          ko: 내 말이 길었구먼. 이번에는 자네 차례일세.
          en: I have talked enough. It is your turn.
        child:
          ko: 내 말이 길었구나. 이번에는 네 차례란다.
      - adult:
          ko: 자네는 어찌 생각하는가?
          en: What do you make of that?
        child:
          ko: 너는 어떻게 생각하느냐?
      - adult:
          ko: 또 무엇이 듣고 싶은가?
          en: What else would you like to hear?
        child:
          ko: 또 무엇이 듣고 싶으냐?
      - adult:
          ko: 자네 사는 곳에서는 어떠한지 궁금하구먼.
          en: I wonder how it is where you live.
        child:
          ko: 네가 사는 곳은 어떤지 궁금하구나.
      - adult:
          ko: "{name}, 자네는 무엇이 더 궁금한가?"
          en: What else do you wonder about, {name}?
        child:
          ko: "{name:아/야}, 너는 무엇이 더 궁금하냐?"
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 자네 앞에서는 말이 절로 나오는구먼. 무엇이든 더 묻게.
          en: You are easy to talk to. Ask me anything.
        child:
          ko: 너하고 있으니 이야기가 절로 나오는구나. 더 물어보렴.
      - adult:
          ko: 우리 {title:은/는} 또 무엇이 궁금한가?
          en: And what else does my {title} wonder about?
        child:
          ko: 우리 {title:은/는} 또 무엇이 궁금하냐?
  # Breaks a silence.
  idle:
    gesture: fold-hands
    mood: calm
    variants:
      - adult:
          ko: 말이 없어도 괜찮네. 함께 앉아 있는 것도 문안일세.
          en: There is no need to speak. Sitting together is company too.
        child:
          ko: 말하지 않아도 괜찮단다. 같이 있기만 해도 좋구나.
      - when: { season: winter }
        adult:
          ko: 창호지에 볕이 곱게 드는구먼. 겨울에는 이맘때가 제일 좋네.
          en: See the sun on the paper windows. In winter I like this hour best.
        child:
          ko: 창에 햇볕이 곱게 드는구나. 나는 이맘때가 제일 좋단다.
      - adult:
          ko: 방을 천천히 둘러보게. 눈에 드는 것을 가리키면 일러 줌세.
          en: Look about the room. Point at anything, and I will tell you of it.
        child:
          ko: 방을 둘러보렴. 궁금한 것을 가리키면 알려 주마.
      - adult:
          ko: 어려워 말게. 여든을 넘기면 어지간한 물음에는 놀라지 않는다네.
          en: Do not be shy. Past eighty, very few questions can startle one.
        child:
          ko: 부끄러워하지 않아도 된단다. 이 할미는 무엇을 물어도 놀라지 않는단다.
          en: Do not be shy. I am too old to be startled by any question.
      - when: { season: winter }
        adult:
          ko: 바닥이 따뜻하니 졸음이 오는구먼. 내가 졸기 전에 무엇이든 물어보게.
          en: This warm floor makes me drowsy. Ask me something before I nod off.
        child:
          ko: 바닥이 따뜻해서 졸리는구나. 할미가 졸기 전에 무엇이든 물어보렴.
      - adult:
          ko: "{name}, 무슨 생각을 그리 하는가?"
          en: What are you thinking of, {name}?
        child:
          ko: "{name:아/야}, 무슨 생각을 하고 있느냐?"
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 자네와는 잠자코 있어도 편하구먼.
          en: With you, even the quiet is comfortable.
        child:
          ko: 너하고는 가만히 있어도 좋구나.
      - when: { stage: [close, confidant] }
        adult:
          ko: 이 방이 늘 오늘 같으면 좋겠네.
          en: I wish this room were always as it is today.
        child:
          ko: 이 방이 날마다 오늘 같으면 좋겠구나.
      - adult:
          ko: 우리 {title:이/가} 생각에 잠겼구먼.
          en: My {title} is deep in thought.
        child:
          ko: 우리 {title:이/가} 생각에 잠겼구나.
  # Used in mid-visit and in the closing, so it is never a question.
  recall-subject:
    gesture: ponder
    mood: calm
    variants:
      - adult:
          ko: 아까 {subject:을/를} 두고 나눈 말이 마음에 남는구먼.
          en: I am still thinking of our talk about {subject}.
        child:
          ko: 아까 {subject:을/를} 두고 나눈 말이 자꾸 생각나는구나.
      - adult:
          ko: 자네 덕에 {subject:을/를} 다시 생각해 보았네.
          en: You spoke of {subject}. It has set me thinking.
        child:
          ko: 네 덕에 {subject:을/를} 다시 생각해 보았단다.
      - adult:
          ko: "{name}, {subject:을/를} 두고 자네와 나눈 말은 오래 기억하겠네."
          en: I shall remember that we spoke of {subject}, {name}.
        child:
          ko: "{name:아/야}, {subject:을/를} 두고 너와 나눈 말은 오래 기억하마."
  # Leads into a fact that she tells unasked.
  bring-up:
    gesture: ponder
    variants:
      - adult:
          ko: 문득 {subject:이/가} 떠오르는구먼.
          en: I find myself thinking of {subject}.
        child:
          ko: 문득 {subject:이/가} 떠오르는구나.
      - adult:
          ko: 잠시 쉬는 김에 하나 들려줌세.
          en: While we rest, let me tell you something of {subject}.
        child:
          ko: 잠깐 쉬는 동안 하나 들려주마.
      - adult:
          ko: 말이 난 김에 {subject}도 짚고 가세.
          en: I should say a word about {subject}.
        child:
          ko: 말이 난 김에 {subject}도 짚고 가자꾸나.
  # Covers a long wait. One short phrase.
  filler:
    gesture: ponder
    variants:
      - adult:
          ko: 어디 보세.
          en: Let me see.
        child:
          ko: 어디 보자.
      - adult:
          ko: 가만있게.
          en: One moment.
        child:
          ko: 가만있자.
      - adult:
          ko: 글쎄, 그것이 말일세.
          en: Well, now.
        child:
          ko: 글쎄, 그게 말이다.
      - adult:
          ko: 생각 좀 해 보세.
          en: Let me think.
        child:
          ko: 생각 좀 해 보자꾸나.
      - adult:
          ko: 음, 그렇구먼.
          en: Ah, I see.
        child:
          ko: 음, 그렇구나.
      - adult:
          ko: 잠시 기다리게.
          en: Bear with me.
        child:
          ko: 잠깐 기다리렴.
  # rules.yaml calls for these two, once each.
  became-friend:
    gesture: hand-on-heart
    mood: happy
    variants:
      - adult:
          ko: 그러고 보니 자네가 이제 낯설지 않구먼.
          en: Do you know, you no longer seem a stranger.
        child:
          ko: 이제 우리가 제법 친해졌구나.
          en: I think we are friends now.
      - adult:
          ko: "{name}, 자네는 좋은 말벗일세."
          en: You are good company, {name}.
        child:
          ko: "{name:아/야}, 너는 참 좋은 말동무로구나."

  became-close:
    gesture: hand-on-heart
    mood: happy
    variants:
      - adult:
          ko: 자네가 꼭 내 집 식구 같구먼.
          en: You begin to feel like one of my own family.
        child:
          ko: 네가 꼭 내 손주 같구나.
          en: You feel like one of my own grandchildren.
      - adult:
          ko: "{name}, 이 나이에 새로 정이 들 줄은 몰랐네."
          en: I had not thought to grow fond of anyone new, {name}.
        child:
          ko: "{name:아/야}, 할미가 너에게 정이 들었구나."
