# What she says around any activity. {activity} is its title; its own lines are in activities/.
format: 1

lines:
  # Returns to an offer after a question. Ends in a yes-or-no question.
  offer-again:
    gesture: open-hand
    mood: curious
    variants:
      - adult:
          ko: 그래, {activity:은/는} 해 보겠는가?
          en: Now, shall we try {activity}?
        child:
          ko: 그래, {activity:은/는} 해 보겠느냐?
      - adult:
          ko: 하던 말로 돌아가세. {activity:을/를} 함께 해 보겠는가?
          en: To return to my offer. Will you try {activity} with me?
        child:
          ko: 아까 이야기로 돌아가자꾸나. {activity:을/를} 같이 해 보겠느냐?
      - adult:
          ko: "{name}, {activity:을/를} 해 볼 마음이 있는가?"
          en: Would you like to try {activity}, {name}?
        child:
          ko: "{name:아/야}, {activity:을/를} 해 보고 싶으냐?"
  # Begins an activity whose offer got no answer.
  go-ahead:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그럼 내가 먼저 해 보겠네. 보기만 해도 되네.
          en: I will begin, then. You may simply watch.
        child:
          ko: 그럼 내가 먼저 해 보마. 보기만 해도 된단다.
      - adult:
          ko: 우선 구경부터 하게. 마음은 그 뒤에 정해도 되네.
          en: Watch first. You can decide afterwards.
        child:
          ko: 먼저 구경부터 하렴. 할지는 나중에 정해도 된단다.
      - adult:
          ko: 싫다는 말은 없으니 시작해 보세.
          en: I hear no objection, so let us begin.
        child:
          ko: 그럼 천천히 시작해 보자꾸나.
          en: Let us begin, nice and slowly.
      - adult:
          ko: 그럼 우리 {title:와/과} 함께 해 보세.
          en: Come, my {title}, let us begin.
        child:
          ko: 그럼 우리 {title:와/과} 함께 해 보자꾸나.

  declined:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그리하게. 손님 마음이 먼저일세.
          en: As you wish. A guest's comfort comes first.
        child:
          ko: 그러렴. 하고 싶은 것만 하면 된단다.
          en: That is all right. You need only do what you like.
      - adult:
          ko: 괜찮네. 억지로 하는 것은 예가 아니지.
          en: Very well. Nothing forced is good manners.
        child:
          ko: 괜찮단다. 억지로 할 것 없단다.
          en: Very well. Nobody will make you.
      - adult:
          ko: 알겠네. 그것은 접어 두세.
          en: Then we will put that aside.
        child:
          ko: 알겠다. 그것은 접어 두자꾸나.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 솔직해서 좋구먼. 나는 자네만 있으면 되네.
          en: I like your frankness. Your company is enough.
        child:
          ko: 솔직해서 좋구나. 나는 너만 있으면 된단다.
  # Returns to an activity after a question.
  carry-on:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 자, 하던 것을 마저 하세.
          en: Now, let us carry on.
        child:
          ko: 자, 하던 것을 마저 하자꾸나.
      - adult:
          ko: 그럼 멈춘 데서 이어 가세.
          en: Let us go on from where we were.
        child:
          ko: 그럼 멈춘 데서 이어 가자꾸나.
      - adult:
          ko: 이야기에 손이 쉬었구먼. 다시 해 보세.
          en: Our hands have had their rest. On we go.
        child:
          ko: 이야기하느라 손이 쉬었구나. 다시 해 보자꾸나.
      - adult:
          ko: "{name}, 이어서 해 보세."
          en: Let us continue, {name}.
        child:
          ko: "{name:아/야}, 이어서 해 보자꾸나."

  retry-offer:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 한 번 더 해 보겠는가?
          en: Would you like another try?
        child:
          ko: 한 번 더 해 보겠느냐?
      - adult:
          ko: 이대로도 괜찮네. 그래도 다시 해 보겠는가?
          en: We can leave it there, of course. Would you like to try again?
        child:
          ko: 이대로도 괜찮단다. 그래도 다시 해 보겠느냐?
      - adult:
          ko: 두 번째는 한결 쉬운 법일세. 다시 해 보겠는가?
          en: It comes easier the second time. Will you try again?
        child:
          ko: 두 번째는 훨씬 쉽단다. 다시 해 보겠느냐?

  retry:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 좋네. 처음부터 천천히 해 보세.
          en: Good. From the beginning, slowly.
        child:
          ko: 좋구나. 처음부터 천천히 해 보자꾸나.
      - adult:
          ko: 그 마음이 반갑구먼. 숨 한번 고르고 하게.
          en: I am glad. Take a breath first.
        child:
          ko: 기특하구나. 숨 한번 쉬고 하렴.
      - adult:
          ko: 그래야지. 나도 한 번에 배운 것은 없네.
          en: That is the way. I never learnt anything at one try.
        child:
          ko: 그래야지. 나도 한 번에 배운 것은 없단다.
