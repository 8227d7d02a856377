# Tokens, the cabinet and gifts. The cabinet is a game of the exhibit, not a custom of the court.
format: 1

lines:
  cabinet-explained:
    fiction: true
    gesture: indicate
    variants:
      - adult:
          ko: 하나를 익힐 때마다 나무 패를 주겠네. 저 작은 장에서 선물이나 편지지와 바꿀 수 있다네.
          en: Each thing you learn earns you wooden tokens. That little cabinet trades them for gifts and letter paper.
        child:
          ko: 하나를 배울 때마다 나무 패를 주마. 저 작은 장에서 선물이나 편지지와 바꿀 수 있단다.

  cabinet:
    inOrder: true
    gesture: open-hand
    variants:
      - when: { holding: true }
        adult:
          ko: 또 어찌하겠는가?
          en: What next?
        child:
          ko: 또 어찌하겠느냐?
      - when: { atLeast: { tokens: 5 } }
        adult:
          ko: 패가 {tokens}개 있네. 무엇을 고르겠는가?
          en: You have {tokens} tokens. What will you choose?
        child:
          ko: 패가 {tokens}개 있구나. 무엇을 고르겠느냐?
      - adult:
          ko: 패를 더 모아야겠구먼. 이만 닫아 둘까?
          en: You will need more tokens. Shall I shut it for now?
        child:
          ko: 패를 더 모아야겠구나. 이만 닫아 둘까?

  cabinet-stock:
    verbatim: true
    gesture: indicate
    variants:
      - adult:
          ko: 장에는 이런 것이 들었네. {stock}.
          en: The cabinet holds {stock}.
        child:
          ko: 장에는 이런 것이 들었단다. {stock}.

  cabinet-cannot:
    verbatim: true
    gesture: shake-head
    variants:
      - adult:
          ko: 그것은 지금 내줄 수 없네. 패가 모자라거나 장에 없는 것일세.
          en: That cannot be had just now. Either it wants more tokens, or the cabinet is out of it.
        child:
          ko: 그것은 지금 줄 수 없단다. 패가 모자라거나 장에 없는 것이란다.

  cabinet-shut:
    variants:
      - adult:
          ko: 오늘은 장을 닫아 두었네. 자네가 와 준 것이 선물일세.
          en: The cabinet stays shut today. Your coming is gift enough.
        child:
          ko: 오늘은 장을 닫아 두었단다. 네가 와 준 것이 선물이란다.

  ware-bought:
    verbatim: true
    inOrder: true
    gesture: open-hand
    variants:
      - when: { thing: [pink-paper, jade-paper] }
        adult:
          ko: 고운 것을 골랐구먼. 자네 편지는 그 종이에 담아 보내겠네.
          en: A pretty choice. Your letter shall go home on it.
        child:
          ko: 고운 것을 골랐구나. 네 편지는 그 종이에 담아 주마.
      - adult:
          ko: 여기 {thing}, 받게.
          en: "Here you are: {thing}."
        child:
          ko: 여기 {thing}, 받으렴.

  hand-back:
    gesture: open-hand
    variants:
      - adult:
          ko: 패를 다 돌려주지는 못하네. 무엇을 도로 넣겠는가?
          en: You will not have the whole price back. What will you return?
        child:
          ko: 패를 다 돌려주지는 못한단다. 무엇을 도로 넣겠느냐?

  ware-returned:
    verbatim: true
    gesture: nod
    variants:
      - adult:
          ko: 도로 넣어 두었네.
          en: It is back on its shelf.
        child:
          ko: 도로 넣어 두었단다.

  gift-received:
    verbatim: true
    inOrder: true
    mood: happy
    gesture: hand-on-heart
    variants:
      - when: { thing: dasik }
        adult:
          ko: 다식이로구먼. 이가 시원찮은 늙은이 사정을 어찌 알았는가.
          en: Sweets that melt. How did you know about my teeth?
        child:
          ko: 다식이로구나. 할미 이가 약한 줄 어찌 알았느냐.
      - when: { thing: brush }
        adult:
          ko: 붓이로구먼. 아직 더 쓰라는 뜻으로 받겠네.
          en: A brush. I take it that I am to go on writing.
        child:
          ko: 붓이로구나. 더 쓰라는 뜻으로 받으마.
      - when: { thing: plum-spray }
        adult:
          ko: 매화로구먼. 내가 제일 기다리는 꽃일세.
          en: Plum blossom. It is the flower I wait for most.
        child:
          ko: 매화로구나. 내가 제일 기다리는 꽃이란다.
      - when: { thing: fan }
        adult:
          ko: 부채로구먼. 바람이 일 때마다 자네 생각을 하겠네.
          en: A fan. I shall think of you at every breeze.
        child:
          ko: 부채로구나. 부칠 때마다 네 생각을 하마.
      - when: { thing: chrysanthemum }
        adult:
          ko: 국화로구먼. 늦게 피는 것이 나와 닮았네.
          en: A chrysanthemum. It lasts late into the year, as I have.
        child:
          ko: 국화로구나. 방 안에 가을이 들어왔구나.
      - when: { thing: wristlets }
        adult:
          ko: 토시로구먼. 손목 시린 것까지 살펴 주었네.
          en: Wristlets. You noticed that my hands were cold.
        child:
          ko: 토시로구나. 할미 손 시린 것까지 살펴 주었구나.
      - adult:
          ko: 고맙네. 곁에 두고 보겠네.
          en: Thank you. I will keep it by me.
        child:
          ko: 고맙구나. 곁에 두고 보마.

  holdings:
    verbatim: true
    inOrder: true
    gesture: open-hand
    variants:
      - adult:
          ko: 패가 {tokens}개 있고, {held}도 가졌네.
          en: Your tokens come to {tokens}, and you hold {held}.
        child:
          ko: 패가 {tokens}개 있고, {held}도 가졌구나.
      - adult:
          ko: 패는 다 썼고, {held:을/를} 가졌네.
          en: Your tokens are spent, and you hold {held}.
        child:
          ko: 패는 다 썼고, {held:을/를} 가졌구나.
      - adult:
          ko: 패가 {tokens}개 있네. 가진 물건은 없구먼.
          en: Your tokens come to {tokens}. You hold nothing else.
        child:
          ko: 패가 {tokens}개 있구나. 가진 물건은 없단다.
      - adult:
          ko: 지금은 빈손일세. 하나를 더 익히면 패를 주겠네.
          en: Your hands are empty. Learn one more thing, and you shall have tokens.
        child:
          ko: 지금은 빈손이로구나. 하나를 더 배우면 패를 주마.

  recall-gift:
    gesture: hand-on-heart
    mood: happy
    variants:
      - adult:
          ko: 자네가 준 선물은 곁에 잘 두었네. {subject} 말일세.
          en: "I keep your gift by me: {subject}."
        child:
          ko: 네가 준 선물은 곁에 잘 두었단다. {subject} 말이란다.
