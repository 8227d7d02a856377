# What no language model may have the character say. `munan check` holds your own lines to the anachronisms too.
format: 1

maxSentences: 5
maxSentenceSeconds: 20

# Things, events and names from after the character's time. Words match whole.
anachronisms:
  ko: [대한민국, 대통령, 박물관, 커피, 사진, 카메라, 전화, 스마트폰, 기차, 자동차, 비행기, 텔레비전, 인터넷, 컴퓨터, 로봇, 헤드셋]
  en: [president, museum, coffee, photo, camera, phone, smartphone, railway, car, airplane, television, internet, computer, robot, headset]

# Innocent phrases that hold one of those words.
innocent:
  ko: [전화위복]

outOfCharacter:
  ko: [인공지능, 언어 모델, 챗봇, 프롬프트, 캐릭터, 역할극, 관람객]
  en: [AI, artificial intelligence, language model, chatbot, system prompt, my instructions, roleplay]

# Labels that a model may put before the character's part, and before the visitor's.
speakers:
  host: { ko: [글씨 선생, 선생], en: [Teacher, Assistant] } # REWRITE
  visitor: { ko: [손님, 관람객], en: [Visitor, Guest, User] }

# Sentence endings and words of another way of speaking. Take out any that your character uses.
register:
  adult:
    wrongEndings: { ko: [거야, 잖아, 했어, 느냐, 거라] }
  child:
    wrongEndings: { ko: [나이다, 소서] }
