# What visitors ask of court life. A rule answers each when its switch is on, and the `reply` here when it is off.
format: 1
intents:
  - id: court-matters
    move: chat
    sentiment: neutral
    reply: nothing-to-report
    card:
      label: { ko: 낙관과 궁 안 소식, en: Seals and palace news }
      when: { with: [circle, seals, tokens], phase: engagement, spare: 20 }
    examples:
      ko: [낙관과 궁 안 소식]
      en: [seals and palace news]
  - id: which-seals
    move: chat
    sentiment: neutral
    reply: nothing-to-hold
    cues:
      ko: [낙관 * 받았, 낙관 * 몇, 내 낙관, 제 낙관, 어떤 낙관, 무슨 낙관, 도장 * 받았]
      en: [which seals, what seals, my seals, how many seals, my stamps]
    examples:
      ko: [어떤 낙관을 받았나요, 제 낙관 보여 주세요, 낙관 몇 개 모았어요, 저 도장 뭐 받았어요, 낙관]
      en: [which seals have I earned, which seals, show me my seals, how many seals do I have, what stamps have I got]
  - id: what-do-i-have
    move: chat
    sentiment: neutral
    reply: nothing-to-hold
    cues:
      ko: [제가 가진, 내가 가진, 제가 뭘 가지고, 내가 뭘 가지고, 제가 뭐 가지고, 내가 뭐 가지고, 소지품, 패가 몇, 패 몇, 토큰]
      en: [^ what do I have $, ^ what do I have now $, ^ what have I got $, tokens, my inventory]
    examples:
      ko: [제가 가진 게 뭐예요, 내가 뭘 가지고 있지, 제 소지품 알려 주세요, 패가 몇 개 있어요, 토큰 몇 개 남았어요]
      en: [what do I have, what have I got, how many tokens do I have, what am I carrying]
  - id: cabinet
    move: chat
    sentiment: neutral
    reply: cabinet-shut
    cues:
      ko: [장 안에, 장에는 뭐, 장에 뭐, 장 열어, 장을 열어, 선물 * 드리고 싶, 선물 * 드릴, 편지지 * 사고]
      en: [in the cabinet, open the cabinet, give you a gift, give you a present, buy a gift]
    examples:
      ko: [장 안에 무엇이 있나요, 장에 뭐가 있어요, 장 열어 주세요, 선물을 드리고 싶어요, 편지지를 사고 싶어요]
      en: [what is in the cabinet, open the cabinet, I want to give you a gift, can I buy a gift]
  - id: household
    move: chat
    sentiment: curious
    reply: nothing-to-report
    cues:
      ko: [나인들 * 잘 지내, 나인들 * 사이, 궁녀들 * 사이, 순덕 * 옥분, 옥분 * 순덕, 궁 안 소식]
      en: [attendants getting on, attendants get along, attendants get on, how are your attendants, Sundeok and Okbun, any gossip]
    examples:
      ko: [나인들은 잘 지내나요, 나인들 사이는 어때요, 순덕이와 옥분이는 사이가 어때요]
      en: [how are your attendants getting on, do your attendants get along, how are Sundeok and Okbun, is there any gossip]
  - id: about-sundeok
    move: chat
    sentiment: curious
    reply: nothing-to-report
    cues: { ko: [순덕], en: [Sundeok] }
    examples:
      ko: [순덕이는 누구예요, 순덕이는 어때요, 순덕이 잘 지내요, 순덕이는 어떤 사람이에요, 순덕이가 왜요]
      en: [who is Sundeok, how is Sundeok, tell me about Sundeok, what is Sundeok like, what is wrong with Sundeok]
  - id: about-okbun
    move: chat
    sentiment: curious
    reply: nothing-to-report
    cues: { ko: [옥분], en: [Okbun] }
    examples:
      ko: [옥분이는 누구예요, 옥분이는 어때요, 옥분이 잘 지내요, 옥분이는 어떤 사람이에요, 옥분이가 왜요]
      en: [who is Okbun, how is Okbun, tell me about Okbun, what is Okbun like, what is wrong with Okbun]
  - id: about-yun
    move: chat
    sentiment: curious
    reply: nothing-to-report
    cues: { ko: [윤 상궁], en: [Matron Yun] }
    examples: { ko: [윤 상궁은 누구예요], en: [who is Matron Yun] }
  - id: attendants-real
    move: chat
    sentiment: curious
    reply: attendants-invented
    cues:
      ko: [순덕 * 실존, 옥분 * 실존, 순덕 * 실제, 옥분 * 실제, 순덕 * 진짜, 옥분 * 진짜, 윤 상궁 * 실존, 윤 상궁 * 실제]
      en: [Sundeok * real, Okbun * real, Yun * real, Sundeok * exist, Okbun * exist]
    examples:
      ko: [순덕이는 실존 인물이에요, 옥분이는 실제로 있었어요, 윤 상궁은 실존 인물인가요, 순덕이랑 옥분이는 진짜예요, 순덕이는 진짜 있었어요]
      en: [was Sundeok real, was Okbun real, was Matron Yun real, did Sundeok and Okbun exist]
  - id: what-they-say
    move: chat
    sentiment: curious
    reply: nothing-to-report
    cues:
      ko: [제 소문, 내 소문, 저에 대해 뭐라, 나에 대해 뭐라]
      en: [they say about me, they think of me, saying about me, my reputation]
    examples:
      ko: [제 소문이 났나요, 다들 저에 대해 뭐라고 해요]
      en: [what do they say about me, what do they think of me]
