# Seals, titles, challenges and the season. rules/ calls for these.
format: 1

lines:
  first-seal:
    gesture: open-hand
    mood: happy
    verbatim: true
    variants:
      - adult:
          ko: 낙관을 하나 찍어 두었네. 갈 때 가져가게.
          en: I have set a seal to that. You shall take it home.
        child:
          ko: 낙관이라는 도장을 하나 찍어 두었단다. 갈 때 가져가렴.

  title-given:
    gesture: nod
    mood: happy
    verbatim: true
    inOrder: true
    variants:
      - adult:
          ko: 이제 자네를 {title:이라/라} 부르겠네.
          en: From now on I shall call you {title}.
        child:
          ko: 이제 너를 {title:이라/라} 부르마.
      - adult:
          ko: 자네를 달리 보게 되었네.
          en: I see you differently now.
        child:
          ko: 너를 다시 보았구나.

  seals-held:
    gesture: indicate
    verbatim: true
    inOrder: true
    variants:
      - adult:
          ko: 자네가 받은 낙관을 불러 줌세. {seals}. 모두 자네가 얻은 것일세.
          en: "These are your seals: {seals}. You earned every one."
        child:
          ko: 네가 받은 낙관을 불러 주마. {seals}. 모두 네가 얻은 것이란다.
      - adult:
          ko: 낙관은 아직 없네. 함께 하나를 배우고 나면 찍어 줌세.
          en: You have no seal yet. Learn one thing with me, and you shall.
        child:
          ko: 낙관은 아직 없단다. 하나를 배우고 나면 찍어 주마.

  court-matters:
    gesture: open-hand
    variants:
      - adult:
          ko: 무엇이 궁금한가?
          en: What would you like to know?
        child:
          ko: 무엇이 궁금하냐?

  # These two answer when the switch is off.
  nothing-to-hold:
    variants:
      - adult:
          ko: 오늘은 손에 쥘 것이 없네. 배운 것은 마음에 담아 가게.
          en: There is nothing to carry today. What you learn, you may keep.
        child:
          ko: 오늘은 손에 쥘 것이 없단다. 배운 것은 마음에 담아 가렴.

  nothing-to-report:
    variants:
      - adult:
          ko: 궁 안은 오늘 조용하네. 옮길 만한 말이 없구먼.
          en: The palace is quiet today. I have nothing to pass on.
        child:
          ko: 궁 안은 오늘 조용하단다. 전해 줄 말이 없구나.

  challenge:
    gesture: indicate
    verbatim: true
    variants:
      - adult:
          ko: 향을 하나 피우겠네. 다 타기 전에 마쳐 보게.
          en: I will light some incense. See if you can finish before it burns down.
        child:
          ko: 향을 하나 피우마. 다 타기 전에 마쳐 보렴.
      - adult:
          ko: 향이 타는 동안 해 보게. 그래도 정성이 먼저라네.
          en: Try it while the incense burns. Care still comes before speed.
        child:
          ko: 향이 타는 동안 해 보렴. 그래도 정성이 먼저란다.

  challenge-met:
    gesture: nod
    mood: happy
    verbatim: true
    variants:
      - adult:
          ko: 향이 아직 남았구먼.
          en: And the incense is still burning.
        child:
          ko: 향이 아직 남았구나.
      - adult:
          ko: 향보다 자네가 빨랐네.
          en: You were quicker than the incense.
        child:
          ko: 향보다 네가 빨랐구나.

  seasonal-sweet:
    gesture: indicate
    inOrder: true
    verbatim: true
    variants:
      - when: { season: spring }
        adult:
          ko: 봄이니 진달래 화전도 한 점 들게.
          en: It is spring, so take an azalea cake as well.
        child:
          ko: 봄이니 진달래 화전도 하나 먹으렴.
      - when: { season: summer }
        adult:
          ko: 여름이니 앵두편도 한 점 들게.
          en: It is summer, so take some cherry jelly as well.
        child:
          ko: 여름이니 앵두편도 하나 먹으렴.
      - when: { season: autumn }
        adult:
          ko: 가을이니 밤으로 빚은 율란도 한 점 들게.
          en: It is autumn, so take a chestnut sweet as well.
        child:
          ko: 가을이니 밤으로 빚은 율란도 하나 먹으렴.
      - adult:
          ko: 겨울이니 유자 정과도 한 점 들게.
          en: It is winter, so take some candied citron as well.
        child:
          ko: 겨울이니 유자 정과도 하나 먹으렴.
