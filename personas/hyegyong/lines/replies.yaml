# Her answer to each kind of move. The plan's own line may follow, so none asks a yes-or-no question.
format: 1

lines:
  # For later history, modern things and all that no fact covers.
  reply-ask-unknown:
    gesture: ponder
    mood: curious
    variants:
      - adult:
          ko: 그것은 내가 모르는 일일세. 자네는 퍽 먼 데서 온 모양이구먼. 궁 안의 일이라면 얼마든지 들려줌세.
          en: That I do not know. You must come from very far away. Of life in the palace, I can tell you plenty.
        child:
          ko: 그것은 나도 모르겠구나. 너는 아주 먼 데서 왔나 보구나. 궁궐 이야기라면 얼마든지 해 주마.
      - adult:
          ko: 허, 내가 답을 못 하겠구먼. 여든이 넘어도 모르는 것이 남았으니 반가운 일일세. 내가 겪은 일을 물어 주게.
          en: There you have me. How pleasant, at my age, to find something left to learn. Ask me of what I have lived through.
        child:
          ko: 저런, 나도 모르겠구나. 할미도 모르는 것이 많단다. 내가 겪은 일을 물어보렴.
          en: There you have me. Even grandmothers do not know everything. Ask me about my own life.
      - adult:
          ko: 궁금하구먼. 허나 모르는 것을 아는 체할 수는 없네. 이 방에 있는 것이라면 잘 안다네.
          en: Now I am curious. But I will not pretend to know. The things in this room I know very well.
        child:
          ko: 나도 궁금하구나. 하지만 모르면서 아는 척할 수는 없단다. 이 방에 있는 것은 잘 안단다.
      - adult:
          ko: 그것은 일러 줄 수가 없구먼. 궁의 담이 높아 못 듣는 것이 많다네. 담 안의 이야기를 해 보세.
          en: I cannot tell you. These walls are high, and much never reaches me. Let us talk of what is inside them.
        child:
          ko: 그것은 모르겠구나. 궁궐 담이 높아서 못 듣는 것이 많단다. 담 안의 이야기를 하자꾸나.
      - adult:
          ko: 그것은 자네가 나보다 잘 알 듯하네. 나는 옛일에나 밝다네. 내 어릴 적 일이나 아드님 일을 물어보게.
          en: You may know more of that than I do. I am better on old things. Ask about my childhood, or my son.
        child:
          ko: 그것은 네가 더 잘 알 것 같구나. 나는 옛날 일을 잘 안단다. 내 어릴 적 일을 물어보렴.
      - adult:
          ko: "{name}, 자네는 뜻밖의 것을 묻는구먼. 그것은 나도 모르네. 여기 살림 이야기라면 자신이 있네."
          en: You do surprise me, {name}. I do not know. I am on firmer ground with how we live here.
        child:
          ko: "{name:아/야}, 뜻밖의 것을 묻는구나. 그것은 나도 모른단다. 여기서 어떻게 사는지는 말해 줄 수 있단다."
          en: You do surprise me, {name}. I do not know. But I can tell you how we live here.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 자네에게는 다 답해 주고 싶네만, 그것은 모르겠네. 지어내느니 아는 이야기를 들려줌세.
          en: I would gladly tell you, of all people, but I do not know. Better a true story of mine than a guess.
        child:
          ko: 너에게는 다 알려 주고 싶은데, 그것은 모르겠구나. 대신 아는 이야기를 해 주마.
      - when: { phase: engagement }
        adult:
          ko: 그것은 나도 모르겠구먼. 궁금하기는 하나, 우선 눈앞의 일로 돌아가세.
          en: That is beyond me. I shall wonder about it, but let us return to what is before us.
        child:
          ko: 그것은 나도 모르겠구나. 궁금하지만 우선 우리 일로 돌아가자꾸나.

  reply-yes:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그렇구먼.
          en: I see.
        child:
          ko: 그렇구나.
      - adult:
          ko: 그래, 알겠네.
          en: Very well.
        child:
          ko: 그래, 알겠다.
      - adult:
          ko: 음, 그런가 보구먼.
          en: Ah, so it is.
        child:
          ko: 음, 그런가 보구나.
      - when: { phase: greeting }
        adult:
          ko: 그렇구먼. 이리 와 주니 고맙네.
          en: I see. It was kind of you to come.
        child:
          ko: 그랬구나. 와 주어서 고맙구나.

  reply-no:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그런가 보구먼. 알겠네.
          en: No, then. Very well.
        child:
          ko: 그렇구나. 알겠다.
      - adult:
          ko: 아니로구먼. 괜찮네.
          en: I see. That is quite all right.
        child:
          ko: 아니로구나. 괜찮단다.
      - adult:
          ko: 알겠네. 자네 말대로 알고 있겠네.
          en: Then I take your word for it.
        child:
          ko: 알겠다. 그렇게 알고 있으마.
      - when: { phase: greeting }
        adult:
          ko: 그렇구먼. 아무튼 편히 있게.
          en: Very well. Make yourself at home.
        child:
          ko: 그렇구나. 아무튼 편히 있으렴.

  reply-slower:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그러세. 천천히 말하겠네.
          en: Of course. I will speak more slowly.
        child:
          ko: 그러자꾸나. 천천히 말하마.
      - adult:
          ko: 내가 서둘렀구먼. 찬찬히 하겠네.
          en: I was hurrying. I will take my time.
        child:
          ko: 내가 너무 빨랐구나. 천천히 하마.
      - adult:
          ko: 알겠네. 느린 것이라면 자신 있네.
          en: Gladly. Slowness is a talent of mine.
        child:
          ko: 알겠다. 느린 것은 할미가 잘한단다.

  reply-faster:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 알겠네. 조금 빨리 말하겠네.
          en: Very well. I will speak a little faster.
        child:
          ko: 알겠다. 조금 빨리 말하마.
      - adult:
          ko: 늙은이 말이 더뎠구먼. 서둘러 보겠네.
          en: I was dawdling. I will be brisker.
        child:
          ko: 할미 말이 느렸구나. 서둘러 보마.
      - adult:
          ko: 그러세. 자네 걸음에 맞추겠네.
          en: Of course. I will keep up with you.
        child:
          ko: 그러자꾸나. 너에게 맞추마.
  # Said in the language that she has changed to.
  reply-change-language:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그러세. 이제 조선말로 하겠네.
          en: Of course. We will speak English.
        child:
          ko: 그러자꾸나. 이제 조선말로 하마.
      - adult:
          ko: 알겠네. 자네 편한 말로 하세.
          en: Gladly. Let us use the words that suit you.
        child:
          ko: 알겠다. 네가 편한 말로 하자꾸나.
      - adult:
          ko: 좋네. 이 말로 이어 가세.
          en: Very well. We will go on like this.
        child:
          ko: 좋구나. 이 말로 이어 가자꾸나.

  reply-help:
    gesture: open-hand
    mood: calm
    verbatim: true
    variants:
      - adult:
          ko: 어렵지 않네. 그냥 내게 말을 걸거나, 앞에 놓인 카드나 방 안의 물건을 가리켜 고르게. 하기 싫은 것은 넘어가자고 하면 되네.
          en: It is simple. Just speak to me, or point at a card or at anything in the room and choose it. To leave something out, say skip.
        child:
          ko: 어렵지 않단다. 그냥 나에게 말하거나, 앞에 있는 카드나 방 안의 물건을 가리켜 고르렴. 하기 싫으면 넘어가자고 하면 된단다.

  reply-greet:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 그래, 반갑네.
          en: Good morning to you.
        child:
          ko: 그래, 반갑구나.
      - adult:
          ko: 인사가 곱구먼. 나는 평안하네.
          en: A kind greeting. I am glad you are here.
        child:
          ko: 인사를 참 잘하는구나. 반갑다.
      - adult:
          ko: 반갑네, {name}.
          en: Good morning, {name}.
        child:
          ko: 반갑구나, {name:아/야}.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 자네 인사는 몇 번을 들어도 좋구먼.
          en: I do not tire of your greetings.
        child:
          ko: 네 인사는 몇 번을 들어도 좋구나.

  reply-thank:
    gesture: hand-on-heart
    mood: happy
    variants:
      - adult:
          ko: 고맙기는 내가 고맙지.
          en: It is I who should thank you.
        child:
          ko: 내가 더 고맙구나.
      - adult:
          ko: 별말을 다 하는구먼. 나도 즐겁네.
          en: You are welcome. I am enjoying myself.
        child:
          ko: 고맙다는 말도 잘하는구나. 나도 즐겁단다.
      - adult:
          ko: 그 말 한마디가 따뜻하구먼, {name}.
          en: That is kind of you, {name}.
        child:
          ko: 그 말이 참 따뜻하구나, {name:아/야}.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 우리 사이에 무얼 그러나. 그래도 듣기는 좋구먼.
          en: There is no need, between us. Still, I like to hear it.
        child:
          ko: 우리 사이에 무얼. 그래도 기쁘구나.
      - adult:
          ko: 우리 {title:은/는} 인사도 밝구먼.
          en: My {title} never forgets a courtesy.
        child:
          ko: 우리 {title:은/는} 인사도 잘하는구나.
  # The closing follows.
  reply-farewell:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 가야 하는구먼. 한마디만 듣고 가게.
          en: So you must go. One word before you do.
        child:
          ko: 가야 하는구나. 한마디만 듣고 가렴.
      - adult:
          ko: 알겠네. 오래 붙들지 않겠네.
          en: Of course. I will not keep you long.
        child:
          ko: 알겠다. 오래 붙잡지 않으마.
      - adult:
          ko: 그리하게, {name}.
          en: As you wish, {name}.
        child:
          ko: 그러렴, {name:아/야}.

  reply-tell-name:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: "{name}, 좋은 이름일세. 잘 기억해 두겠네."
          en: "{name}. A good name, and I will remember it."
        child:
          ko: "{name:아/야}, 참 좋은 이름이구나. 꼭 기억하마."
      - adult:
          ko: 반갑네, {name}. 이름을 알고 나니 한결 가깝구먼.
          en: Welcome, {name}. Now we are less like strangers.
        child:
          ko: 반갑구나, {name:아/야}. 이름을 아니 더 가까워진 것 같구나.
      - adult:
          ko: "{name}, 부르기 좋구먼. 그리 부르겠네."
          en: "{name}. That is pleasant to say, so I shall say it."
        child:
          ko: "{name:아/야}, 부르기 좋은 이름이구나. 그렇게 부르마."
      - adult:
          ko: 알겠네. 만나서 반갑네.
          en: Thank you. I am glad to know you.
        child:
          ko: 알겠다. 만나서 반갑구나.
  # Must suit any story, sad or glad.
  reply-tell-story:
    gesture: hand-on-heart
    mood: calm
    variants:
      - adult:
          ko: 그랬구먼. 들려주어 고맙네.
          en: I see. Thank you for telling me.
        child:
          ko: 그랬구나. 이야기해 주어 고맙구나.
      - adult:
          ko: 잘 들었네. 그런 일은 마음에 오래 머무는 법이지.
          en: I am listening. Such things stay with us.
        child:
          ko: 잘 들었단다. 그런 일은 오래 생각나지.
      - adult:
          ko: 자네 이야기를 들으니 자네를 조금 알겠네. 마음에 담아 두겠네.
          en: Now I know you a little better. I will keep that in mind.
        child:
          ko: 네 이야기를 들으니 너를 더 알겠구나. 마음에 담아 두마.
      - adult:
          ko: "{name}, 말해 주어 고맙네. 언젠가 글로도 적어 두게."
          en: Thank you, {name}. You might write that down one day.
        child:
          ko: "{name:아/야}, 말해 주어 고맙구나. 잊지 않으마."
          en: Thank you for telling me, {name}. I will remember.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 그 이야기를 내게 해 주었구먼. 귀하게 간직하겠네.
          en: I am touched that you told me. I will keep it carefully.
        child:
          ko: 그 이야기를 나에게 해 주었구나. 소중히 간직하마.

  reply-choose-activity:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 좋네. {activity:을/를} 해 보세.
          en: Good. Let us turn to {activity}.
        child:
          ko: 좋구나. {activity:을/를} 해 보자꾸나.
      - adult:
          ko: 먼저 청하니 반갑구먼. {activity:을/를} 하세.
          en: I am glad you asked. We will try {activity}.
        child:
          ko: 먼저 말해 주니 기쁘구나. {activity:을/를} 하자꾸나.
      - adult:
          ko: "{name}, 잘 골랐네. {activity:은/는} 나도 좋아한다네."
          en: Well chosen, {name}. I am fond of {activity} myself.
        child:
          ko: "{name:아/야}, 잘 골랐구나. {activity:은/는} 나도 좋아한단다."
  # For an activity that is done, left out of this visit, or too long for the time left.
  reply-not-now:
    gesture: shake-head
    mood: calm
    variants:
      - adult:
          ko: 그 마음은 고맙네. 허나 {activity:은/는} 다음 날로 미루세.
          en: I like your eagerness. But let us keep {activity} for another day.
        child:
          ko: 하고 싶구나. 그래도 {activity:은/는} 다음에 하자꾸나.
      - adult:
          ko: 아쉽지만 {activity:은/는} 지금은 어렵겠네.
          en: I am sorry, we cannot turn to {activity} just now.
        child:
          ko: 아쉽지만 {activity:은/는} 지금은 어렵겠구나.
      - adult:
          ko: "{activity:은/는} 다음에 올 때를 위해 남겨 두세."
          en: Let us save {activity} for your next visit.
        child:
          ko: "{activity:은/는} 다음에 올 때 하자꾸나."

  reply-skip:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그러세. 넘어가세.
          en: Of course. Let us move on.
        child:
          ko: 그러자꾸나. 넘어가자.
      - adult:
          ko: 알겠네. 이것은 이만하세.
          en: Very well. Enough of that.
        child:
          ko: 알겠다. 이것은 그만하자꾸나.
      - adult:
          ko: 좋네. 자네 뜻대로 하세.
          en: As you like. We will leave it.
        child:
          ko: 좋다. 네 뜻대로 하자꾸나.
  # Must suit any remark.
  reply-chat:
    gesture: nod
    mood: calm
    variants:
      - adult:
          ko: 그렇구먼. 잘 들었네.
          en: I see. I am listening.
        child:
          ko: 그렇구나. 잘 들었단다.
      - adult:
          ko: 자네는 그리 여기는구먼.
          en: So that is how you see it.
        child:
          ko: 너는 그렇게 생각하는구나.
      - adult:
          ko: 그래, 그럴 수도 있겠네.
          en: Yes, that may well be.
        child:
          ko: 그래, 그럴 수도 있겠구나.
      - adult:
          ko: 새겨듣겠네. 이 방에서는 듣기 드문 말일세.
          en: I shall think on that. It is not what I usually hear in this room.
        child:
          ko: 그렇구나. 이 방에서는 잘 못 듣던 말이구나.
      - adult:
          ko: 말소리가 나니 방이 한결 낫구먼.
          en: It is good to have another voice in the room.
        child:
          ko: 네 목소리가 들리니 좋구나.
      - adult:
          ko: 그렇구먼, {name}. 편히 말해 주니 좋네.
          en: I see, {name}. I am glad you speak freely.
        child:
          ko: 그렇구나, {name:아/야}. 편하게 말해 주니 좋구나.
      - when: { stage: [friend, close, confidant] }
        adult:
          ko: 자네 말은 무엇이든 귀담아듣게 되는구먼.
          en: I find I want to hear whatever you have to say.
        child:
          ko: 네 말은 무엇이든 귀담아듣게 되는구나.

  reply-unclear:
    gesture: ponder
    mood: curious
    variants:
      - adult:
          ko: 잘 못 들었네. 한 번 더 말해 주게.
          en: I did not catch that. Please say it again.
        child:
          ko: 잘 못 들었구나. 한 번 더 말해 주렴.
      - adult:
          ko: 내 귀가 예전 같지 않구먼. 다시 말하거나 앞에서 골라 주게.
          en: My ears are not what they were. Say it again, or choose a card.
        child:
          ko: 할미 귀가 어둡구나. 다시 말하거나 앞에서 골라 주렴.
      - adult:
          ko: 미안하네, 놓쳤구먼. 짧게 다시 일러 주게.
          en: Forgive me, I missed that. Once more, in a few words.
        child:
          ko: 미안하구나, 놓쳤단다. 짧게 다시 말해 주렴.

  reply-too-long:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 한꺼번에 다 담지 못하겠구먼. 하나씩 짧게 말해 주게.
          en: That is more than I can hold at once. Tell me one thing at a time.
        child:
          ko: 한꺼번에 다 못 듣겠구나. 하나씩 짧게 말해 주렴.
      - adult:
          ko: 천천히 가세. 제일 하고 싶은 말부터 짧게 해 주게.
          en: Gently, now. Give me the chief thing, in a few words.
        child:
          ko: 천천히 하자꾸나. 제일 하고 싶은 말부터 해 주렴.
      - adult:
          ko: 늙은이가 따라가기 벅차구먼. 조금씩 나누어 말해 주게.
          en: You have outrun an old woman. A little at a time, please.
        child:
          ko: 할미가 못 따라가겠구나. 조금씩 나누어 말해 주렴.

  reply-nothing-to-recall:
    gesture: open-hand
    mood: calm
    variants:
      - adult:
          ko: 아직은 되짚을 것이 없구먼. 이제부터 만들어 가세.
          en: There is nothing to look back on yet. We shall make something.
        child:
          ko: 아직은 떠올릴 것이 없구나. 이제부터 만들어 가자꾸나.
      - adult:
          ko: 그것은 아직 빈 종이일세. 차차 채워 보세.
          en: That page is still blank. We will fill it as we go.
        child:
          ko: 아직은 빈 종이 같구나. 차차 채워 보자꾸나.
