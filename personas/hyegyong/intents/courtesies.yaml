# Greetings, thanks and farewells. Joined to a question, they give way to it.
format: 1
intents:
  - id: greet
    move: greet
    sentiment: positive
    cues:
      ko: [처음 뵙, 안녕하세, 안녕하십, 반가워, 반갑습, 뵙게 되어, 뵙게 돼]
      en: [
        ^ hello, ^ good morning, ^ good afternoon, ^ good evening, nice to meet you $, ^ hello robot $,
        long time no see, say hello $,
      ]
    examples:
      ko: [
        안녕하세요, 마마 안녕하세요, 반갑습니다, 만나서 반가워요, 처음 뵙겠습니다, 뵙게 되어 영광입니다,
        좋은 아침이에요, 인사드립니다, 문안 인사 올립니다, 문안드리옵니다, 실례합니다, 저 왔어요, 할머니, 계세요,
        잘 부탁드립니다, 다시 뵙네요, ㅎㅇ,
      ]
      en: [
        hello, hey, hello there, hey you, good morning, good afternoon, good evening, good day, nice to meet you,
        pleased to meet you, it's an honour to meet you, good to see you, salutations, how do you do, what's up, wassup,
        sup, what's new, what's going on, morning, is anyone there, long time no see, are you there, hello AI,
        what's happening, I wanted to say hello, nice to see you again, top of the morning,
      ]
  - id: how-are-you
    move: greet
    sentiment: warm
    reply: talk-how-are-you
    cues:
      ko: [잘 지내셨, 잘 지내세, 잘 계셨, 잘 지내시, 잘 지냈]
      en: [
        how are you $, how are you doing, how are you this, how are you today, how have you been $, how you doing,
        how is it going, how are things, what is up $, how is your day, how is everything $, how is life $,
        are you doing well, are you doing ok, how are you feeling $, how is it with you, how has your day,
        how was your day $, are you well $, are you ok $, are you good $, what is happening $, what is going on $,
        hope you are * well, good to see you, how * it going $, how goes it, how is it hanging, how are you holding up,
        what is new $, what is new with you, what is up with you, how you are $, how you are doing,
        are you having * day, how * you been $, how is * treating you, how do you feel $, how do you feel today,
        how are you now $, are you feeling ok, are you feeling well, how have things, everything going, everything ok,
        how you feeling, what is good $, hope * is well, how is your morning $, how is your evening $,
        how is your afternoon $, how is your week, how is your night $, you been up $, how is life been,
        how has life been $, how are you on this, how is your * going $,
      ]
    examples:
      ko: [
        잘 지내셨어요, 어떻게 지내세요, 오늘 기분 어떠세요, 별일 없으셨어요, 잘 있었어, 안녕히 주무셨어요,
        잘 주무셨습니까, 평안하셨습니까, 그동안 안녕하셨어요, 괜찮으세요, 오늘 하루 어떠셨어요,
      ]
      en: [
        how are you, how are you doing today, how's it going, how have you been, are you well, are you okay,
        how are you feeling today, how are things, how is everything with you, how is your day going,
        did you sleep well, hope you're doing well, how is life treating you, hello how are you, how goes it,
        how's it hanging, how are you holding up, what's new with you, are you having a good day, tell me how you are,
        how are you this morning, how are you this evening, what's going on with you, what have you been up to,
        how's your morning,
      ]
  - id: thank
    move: thank
    sentiment: warm
    cues:
      ko: [고마, 고맙]
      en: [
        thanks, been * help $, were * help $, glad * you * help, glad you did, lifesaver, life saver, I owe you,
        that helps, you helped, good looking out, ^ thanks again, glad you told,
      ]
    examples:
      ko: [
        감사합니다, 정말 고마워요, 알려 주셔서 감사해요, 가르쳐 주셔서 고맙습니다, 좋은 말씀 감사합니다,
        덕분에 많이 배웠어요, 도움이 많이 됐어요, 잘 마셨습니다, 잘 들었습니다, 성은이 망극하옵니다, 황송하옵니다,
        ㄱㅅ,
      ]
      en: [
        thank you, thanks a lot, thank you for telling me, thanks for your help, I appreciate it,
        I am grateful for the answer, that's very kind of you, that was helpful, you've been a great help,
        I'm glad you helped me, I owe you one, you did a good job, you're a lifesaver, good looking out,
        thank you for taking the time to explain, thanks for everything you did, thanks for the information,
        that helps a lot, thanks again, you've been great, I'm glad you told me,
      ]
  - id: farewell
    move: farewell
    sentiment: positive
    cues:
      ko: [
        가 볼게, 가 볼께, 가 보겠, 가 봐야, 가야겠, 갈게, 또 올게, 또 오겠, 또 봐, 또 만나, 또 뵙, 다음에 봐, 다음에 뵙,
        다음에 뵐, 물러가, 물러갑, 잘 있어 $, 잘 계세요, 안녕히 계, 그럼 이만, 이만 실례, 저 갑니다, 나 간다,
        갈래 $, 가야 해 $, 가야 돼 $,
      ]
      en: [
        goodbye $, ^ goodbye, see you later, see you soon, see you next, ^ see you $, talk to you later, talk to you soon,
        I must go $, I must leave, I need to go $, gotta go, was nice * talk, was great * talk, was * talking with you,
        was * chatting, nice talking, good night $, take care $, I * leaving now, I am leaving $, I am off $,
        I am going now, got to go, got to run, got to get going, have a good day, have a great day, have a good one,
        have a great night, talk to you another time, until next, until we meet, nice * talk * you $,
        good * talk * you $, fun * talk * you $, enjoyed * talk, pleasure * talk, catch you, heading out, signing off,
        I am done here $, I am out $, gotta run, must run $, must be off, must be going, get going $, been pleasure,
        been fun $, been nice $, ^ great talk $, ^ good talk $, ^ nice talk $, talk again soon, talk again sometime,
        talk again later, talk soon, talk later, talk tomorrow, see you tomorrow, see you again soon, see you around,
        take it easy, was * meet you, was * seeing you, was * see you, will be all $, is all for now, is all for today,
        ^ peace $, peace out, glad we * talk, be leaving, have good evening, have nice day, have nice night,
        done talking, talk you tomorrow, head off, heading off, later dude, later friend, later man,
        it has been great $, it is been great $, ^ sign off, I * signing off, I will sign off, ^ later $,
        talk * later $, see * later $, catch you later, I * head out, I * heading out, goodbye then, I have to leave $, I need to leave $,
        I have to go $,
      ]
    examples:
      ko: [
        안녕히 계세요, 잘 있어, 잘 가요, 이만 가 볼게요, 이제 갈게요, 저 가야 돼요, 그만 가 봐야겠어요,
        이만 물러가겠습니다, 다음에 또 올게요, 또 만나요, 다음에 봐요, 나중에 뵐게요, 집에 갈래요, 이제 나갈래요,
        끝낼래요, 종료해 주세요, 오늘 즐거웠어요, 수고하세요, 감사합니다 안녕히 계세요, ㅂㅂ, 그럼 이만,
        이만 들어가 볼게요,
      ]
      en: [
        goodbye, bye for now, see you, see you later, see you around, until next time, later, catch you later,
        talk soon, I have to go, I must be going, I'm leaving now, I'm off, I'm out of here, I've got to run,
        time for me to go, I want to leave, good night, take care, have a nice day, it was nice talking to you,
        it was a pleasure to chat, I enjoyed our conversation, glad we got to talk, thanks and goodbye,
        that's all for today, I want to end the visit, signing off, peace out, so long, have a good one, gotta run,
        later gator, it's been a pleasure, it's been fun, great talk, we'll talk again soon, let's talk again sometime,
        take it easy, see you tomorrow, it was lovely to meet you, that will be all,
      ]
