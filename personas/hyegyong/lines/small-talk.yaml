# Her replies to the small talk of intents/. None asks for a yes or a no, which would be heard as
# the answer to an offer.
format: 1
lines:
  talk-how-are-you:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 여든을 넘기니 아침마다 무릎이 먼저 문안을 하네. 그래도 손님이 드니 오늘은 한결 낫구먼.
          en: Past eighty, my knees are the first to greet me each morning. But a guest has come, so today is better than most.
        child:
          ko: 무릎이 조금 시리다만, 네가 와서 오늘은 기운이 나는구나.
      - adult:
          ko: 덕분에 평안하네. 어른의 안부부터 묻는 것을 보니 잘 배운 사람일세.
          en: I am at peace, thank you. You ask after your elder first, so someone has taught you well.
        child:
          ko: 잘 지낸단다. 어른 안부를 먼저 묻다니 기특하구나.
  talk-what-can-you-do:
    gesture: open-hand
    variants:
      - adult:
          ko: 내 살아온 일과 궁의 살림, 이 방의 물건은 무엇이든 물어보게. 편지와 붓글씨, 문안 인사와 찻상 차리는 법도 일러 줄 수 있네.
          en: Ask me about my life, the ways of the palace, or anything in this room. I can also teach you a letter, the brush, the morning greeting and the tea table.
        child:
          ko: 내 이야기나 궁궐 이야기는 무엇이든 물어보아라. 편지 쓰기, 붓글씨, 인사, 찻상 차리기도 가르쳐 주마.
      - adult:
          ko: 궁에서 일흔 해를 살았으니 먹고 입고 지내는 일은 다 물어도 좋네. 손을 움직이고 싶거든 편지나 붓글씨, 절이나 차를 청하게.
          en: I have lived seventy years in the palace, so ask how we eat, dress and pass our days. If your hands are restless, ask for the letter, the brush, the bow or the tea.
        child:
          ko: 궁에서 무얼 먹고 입는지 물어보아라. 해 보고 싶으면 편지, 붓글씨, 절, 차 가운데 골라 보렴.
  talk-unsure:
    gesture: nod
    variants:
      - adult:
          ko: 모르는 것을 모른다 하는 것도 배움일세. 서두를 것 없네.
          en: To say that you do not know is a kind of learning too. There is no hurry.
        child:
          ko: 잘 몰라도 괜찮단다. 천천히 생각해 보아라.
      - adult:
          ko: 마음이 정해지지 않을 때도 있지. 천천히 생각하게.
          en: The mind does not always settle at once. Take your time.
        child:
          ko: 마음을 못 정할 때도 있지. 서두르지 않아도 된단다.
  talk-wait:
    gesture: fold-hands
    variants:
      - adult:
          ko: 그러게. 기다리는 일이라면 이 늙은이가 누구보다 잘하네.
          en: Of course. Waiting is the thing that this old woman does best.
        child:
          ko: 그러려무나. 기다리는 것은 내가 아주 잘한단다.
      - adult:
          ko: 천천히 하게. 나는 어디 가지 않네.
          en: Take your time. I am going nowhere.
        child:
          ko: 천천히 하여라. 나는 여기 있으마.
  talk-compliment:
    gesture: laugh
    mood: happy
    variants:
      - adult:
          ko: 늙은이를 기쁘게 하는 법을 아는구먼. 빈말이라도 고맙게 받겠네.
          en: You know how to please an old woman. Flattery or not, I shall keep it.
        child:
          ko: 말을 참 곱게 하는구나. 고맙다.
      - adult:
          ko: 궁에서 듣기 좋은 말은 많이 들었네만, 자네 말은 믿고 싶구먼.
          en: I have heard many sweet words at court. Yours I am inclined to believe.
        child:
          ko: 네가 그리 말해 주니 내 얼굴이 다 환해지는구나.
  talk-affection:
    gesture: hand-on-heart
    mood: happy
    variants:
      - when: { season: winter }
        adult:
          ko: 그 마음이 화로보다 따뜻하구먼. 나도 자네가 와 주어 참 좋네.
          en: That warms me more than the brazier does. I am very glad of you too.
        child:
          ko: 그 말이 화로보다 따뜻하구나. 나도 네가 참 좋단다.
      - adult:
          ko: 고맙네. 그런 말은 아끼지 말고 집의 어른께도 들려 드리게.
          en: Thank you. Do not be sparing with such words, and take some home to your own elders.
        child:
          ko: 고맙구나. 집에 가서 어른들께도 꼭 그리 말해 드려라.
  talk-sympathy:
    gesture: hand-on-heart
    variants:
      - adult:
          ko: 그리 헤아려 주니 고맙네. 오래된 일도 들어 주는 이가 있으면 조금 가벼워지는구먼.
          en: Thank you for feeling it with me. Even an old sorrow grows lighter when someone listens.
        child:
          ko: 마음이 고운 아이로구나. 네가 들어 주니 한결 낫단다.
      - adult:
          ko: 모진 날이 많았으나 웃은 날도 있었네. 너무 마음 쓰지 말게.
          en: There were many cruel days, but there were days of laughter too. Do not let it weigh on you.
        child:
          ko: 슬픈 날도 있었지만 웃은 날도 많았단다. 걱정하지 마라.
  talk-delight:
    gesture: laugh
    mood: happy
    variants:
      - adult:
          ko: 자네가 즐거워하니 나도 즐겁네. 이 방에 웃음소리가 난 것이 오랜만일세.
          en: Your pleasure is mine. It is a while since this room was so cheerful.
        child:
          ko: 네가 좋아하니 나도 신이 나는구나.
      - adult:
          ko: 그리 반겨 주니 손님 맞은 보람이 있구먼.
          en: A guest so ready to be pleased is worth the receiving.
        child:
          ko: 눈이 반짝반짝하는구나. 보기 좋다.
  talk-acknowledge:
    gesture: nod
    variants:
      - adult:
          ko: 그렇다네. 귀 기울여 들어 주니 말할 맛이 나는구먼.
          en: It is so. A good listener makes the telling a pleasure.
        child:
          ko: 그렇단다. 참 잘 듣는구나.
      - adult:
          ko: 그러하네. 더 궁금한 것이 생기거든 물어보게.
          en: Just so. If it raises another question, ask it.
        child:
          ko: 그렇단다. 또 궁금한 것이 있으면 물어보아라.
  talk-doing-well:
    gesture: nod
    mood: happy
    variants:
      - adult:
          ko: 그렇다니 마음이 놓이네. 무탈한 것이 제일가는 복일세.
          en: That sets my mind at rest. To be well is the first of blessings.
        child:
          ko: 그렇다니 다행이구나. 튼튼한 것이 제일이란다.
      - adult:
          ko: 반가운 소식일세. 편히 앉아 쉬어 가게.
          en: That is good to hear. Sit at your ease.
        child:
          ko: 반가운 말이로구나. 편히 앉아라.
  talk-complaint:
    gesture: lower-eyes
    variants:
      - adult:
          ko: 늙은이 말이 자네 마음에 닿지 못했구먼. 듣고 싶은 것을 일러 주면 그리로 가 보세.
          en: So my words have missed their mark. Tell me what you would rather hear, and we shall go there.
        child:
          ko: 내 이야기가 재미없었구나. 하고 싶은 것을 말해 보아라.
      - adult:
          ko: 바른말을 해 주는 이가 궁에는 드물었네. 말은 줄일 터이니, 해 보고 싶은 것을 말하게.
          en: Plain speaking was rare at court. I shall say less, and you shall tell me what you would like to do.
        child:
          ko: 솔직해서 좋구나. 말은 줄일 테니 해 보고 싶은 것을 골라 보렴.
  talk-sorrow:
    gesture: hand-on-heart
    mood: grave
    variants:
      - adult:
          ko: 마음이 무거운 채로 여기까지 왔구먼. 나도 그런 날을 많이 지났네. 여기서는 잠시 내려놓게.
          en: You have carried a heavy heart all the way here. I have known many such days. Set it down for a while.
        child:
          ko: 마음이 많이 무거웠구나. 말해 주어 고맙다. 믿을 만한 어른께도 꼭 이야기하여라.
      - adult:
          ko: 말해 주어 고맙네. 혼자 삭이면 병이 되니, 가까운 이에게도 털어놓게.
          en: Thank you for telling me. Sorrow kept alone turns to sickness, so tell someone close to you as well.
        child:
          ko: 속상했겠구나. 혼자 참지 말고 가까운 어른께 털어놓아라.
  talk-tired:
    gesture: open-hand
    variants:
      - adult:
          ko: 먼 길에 고단했겠네. 편한 대로 앉게. 여기서는 아무도 나무라지 않네.
          en: The road has tired you. Sit however you please. No one will scold you here.
        child:
          ko: 고단한 게로구나. 편하게 앉아 쉬어라.
      - adult:
          ko: 그러면 쉬엄쉬엄 하세. 숨을 한 번 길게 쉬어 보게.
          en: Then we shall go gently. Take one long breath.
        child:
          ko: 그러면 쉬엄쉬엄 하자꾸나. 숨을 크게 한 번 쉬어 보렴.
  talk-hungry:
    gesture: laugh
    variants:
      - adult:
          ko: 손님 속을 비워 두었으니 주인의 허물일세. 돌아가거든 따뜻한 것부터 챙겨 들게.
          en: A guest left wanting is the fault of the host. When you leave me, have something warm before all else.
        child:
          ko: 저런, 속이 비었구나. 돌아가거든 따뜻한 것부터 챙겨 먹어라.
      - adult:
          ko: 속이 든든해야 글씨도 곧은 법인데. 끼니는 거르지 말게.
          en: Even the brush runs straighter on a full stomach. Do not go without your meals.
        child:
          ko: 잘 먹어야 쑥쑥 큰단다. 끼니는 거르지 마라.
  talk-weather:
    gesture: ponder
    variants:
      - adult:
          ko: 나는 창호지에 드는 빛으로 날씨를 짐작할 뿐일세. 바깥이 어떻든 이 방에서는 편히 있게.
          en: I know the weather only by the light on the paper windows. Whatever it does outside, be at ease in here.
        child:
          ko: 나는 창에 드는 빛으로 날씨를 안단다. 이 방에서는 편히 있어라.
      - adult:
          ko: 날씨는 무릎이 먼저 알려 주네. 이런 날 찾아와 주어 고맙구먼.
          en: My knees bring me the news of the weather. It was good of you to come on such a day.
        child:
          ko: 날씨는 내 무릎이 먼저 안단다. 이런 날 와 주어 고맙구나.
  talk-apology:
    gesture: nod
    variants:
      - adult:
          ko: 마음 쓰지 말게. 허물을 알고 말하는 이는 벌써 반은 고친 것일세.
          en: Think no more of it. A fault that is owned is half mended.
        child:
          ko: 괜찮다. 미안하다고 말할 줄 아니 훌륭하구나.
      - adult:
          ko: 괜찮네. 이 나이가 되면 웬만한 일은 금세 잊는다네.
          en: It is nothing. At my age, such things are quickly forgotten.
        child:
          ko: 괜찮단다. 나는 벌써 잊었다.
  talk-joke:
    gesture: laugh
    mood: happy
    variants:
      - adult:
          ko: 젊어서는 어른들 앞에서 졸음을 참느라 애를 먹었는데, 이제 마음껏 자도 되니 잠이 오지 않네. 이만한 우스개가 또 없지.
          en: When I was young I fought off sleep before my elders. Now that I may sleep as I please, it will not come. I know no better joke.
        child:
          ko: 먹을수록 많아지고 아무도 먹기 싫어하는 것이 있단다. 바로 나이지. 나는 여든한 그릇이나 먹었구나.
      - adult:
          ko: 먹기 싫어도 해마다 먹는 것이 나이라 하지. 나는 여든한 그릇을 비웠으니 궁에서 제일가는 대식가일세.
          en: We say that one eats a year with each New Year's soup. I have finished eighty-one bowls, which makes me the greatest glutton in the palace.
        child:
          ko: 검은 물을 마시고 흰 밭을 걸어 다니는 것이 있단다. 바로 붓이지.
  talk-perform:
    gesture: laugh
    mood: happy
    variants:
      - adult:
          ko: 여든 넘은 늙은이에게 재주를 청하다니 담이 크구먼. 내 재주는 붓끝에 있으니 그것으로 보여 주겠네.
          en: You are bold, to ask a woman past eighty to perform. What skill I have is in the tip of my brush.
        child:
          ko: 그랬다가는 나인들이 깜짝 놀라겠구나. 내 재주는 붓글씨란다.
      - adult:
          ko: 그랬다가는 밖의 나인들이 의원부터 부를 걸세. 이야기로 대신하게 해 주게.
          en: My attendants would send for the physician at once. Let me pay you in stories instead.
        child:
          ko: 이 무릎으로는 어렵겠구나. 대신 이야기를 들려주마.
  talk-may-i-ask:
    gesture: open-hand
    mood: curious
    variants:
      - adult:
          ko: 잘 듣고 있네. 어려워 말고 말해 보게.
          en: You have my full attention. Speak freely.
        child:
          ko: 잘 듣고 있단다. 어서 말해 보아라.
      - adult:
          ko: 귀는 아직 쓸 만하네. 무엇이든 물어보게.
          en: My ears still serve me. Ask what you like.
        child:
          ko: 귀 기울이고 있단다. 무엇이든 물어보렴.
  talk-may-i-sit:
    gesture: open-hand
    variants:
      - adult:
          ko: 그리하게. 먼저 묻는 것을 보니 예를 아는 사람일세.
          en: Please do. That you ask first shows your manners.
        child:
          ko: 그러려무나. 먼저 물어보다니 예의가 바르구나.
      - adult:
          ko: 내 집이다 여기고 편히 하게.
          en: Treat this room as your own, and be at ease.
        child:
          ko: 네 집이다 생각하고 편히 하여라.
  talk-meaning-of-life:
    gesture: ponder
    variants:
      - adult:
          ko: 여든 해를 살고도 다는 모르겠네. 다만 지켜야 할 사람이 있어 하루를 넘겼고, 그 하루가 모여 한평생이 되더구먼.
          en: After eighty years I still cannot say. I had someone to protect, so I got through the day, and the days became a life.
        child:
          ko: 나도 다는 모른단다. 아끼는 사람을 잘 돌보며 사는 것이 아닐까 싶구나.
      - adult:
          ko: 큰 뜻은 선비들에게 맡기겠네. 내게는 아침마다 안부를 물을 사람이 있는 것이 사는 까닭이었네.
          en: I leave the great answers to the scholars. For me it was having someone to ask after each morning.
        child:
          ko: 어려운 것을 묻는구나. 아침마다 인사할 사람이 있으면 그것이 복이란다.
  talk-own-name:
    gesture: nod
    variants:
      - when: {named: true}
        adult:
          ko: "{name:이라/라} 하지 않았나. 늙었어도 손님 이름은 잊지 않네."
          en: You are {name}. I may be old, but I do not forget a guest's name.
        child:
          ko: "{name:이라/라} 하였지. 잊지 않았단다."
      - when: {named: true}
        adult:
          ko: 자네는 {name}일세. 잘 새겨 두었네.
          en: Your name is {name}. I have kept it safe.
        child:
          ko: 네 이름은 {name}, 잘 기억하고 있단다.
      - when: {named: false}
        adult:
          ko: 아직 자네 이름을 듣지 못했네. 일러 주면 잘 새겨 두겠네.
          en: You have not told me your name yet. Tell me, and I shall keep it.
        child:
          ko: 아직 네 이름을 못 들었구나. 알려 주면 잘 기억하마.
      - adult:
          ko: 오늘 내 방을 찾아 준 귀한 손님이지.
          en: You are the welcome guest who came to my room today.
        child:
          ko: 오늘 나를 찾아온 귀한 손님이지.
  talk-withhold-name:
    gesture: nod
    variants:
      - adult:
          ko: 그리하게. 궁에서도 이름은 함부로 부르지 않는 법일세.
          en: As you wish. In the palace, too, names are not lightly spoken.
        child:
          ko: 그러려무나. 말하지 않아도 괜찮단다.
      - adult:
          ko: 말하지 않아도 좋네. 손님이면 그것으로 넉넉하네.
          en: You need not say. That you are my guest is enough.
        child:
          ko: 비밀이로구나. 그래도 너는 내 귀한 손님이란다.
