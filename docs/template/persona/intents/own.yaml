# Things that visitors say which are no question of fact. Add your own here, each with a `reply` from lines/.
# The other files in this folder, and lexicon.yaml, came with Munan and suit any character.
format: 1

intents:
  - id: recall
    move: chat
    recalls: true # Answered from the memory of this visit.
    examples:
      ko: [우리 무슨 얘기 했죠, 제가 아까 뭐라고 했어요, 오늘 제가 뭐 했죠]
      en: [What did we talk about, What did I tell you, What have I done today]
  - id: compliment
    move: chat
    sentiment: warm
    reply: reply-thank
    examples:
      ko: [멋지세요, 정말 친절하시네요, 방이 예뻐요]
      en: [You are wonderful, You are very kind, What a lovely room]
  - id: own-death # Visitors ask it of anybody from the past.
    move: ask-unknown
    reply: talk-own-death
    examples:
      ko: [어떻게 돌아가셨어요, 언제 돌아가셨어요, 왜 죽었어요, 어디서 죽었어요, 어쩌다 죽었어요]
      en: [How did you die, When did you die, Why did you die, Where did you die, Tell me about your death]
  - id: loss # The visitor's own.
    move: chat
    reply: talk-loss
    examples:
      ko: [할머니가 돌아가셨어요, 할아버지가 돌아가셨어요, 엄마가 돌아가셨어요, 아빠가 돌아가셨어요]
      en: [My grandmother died, My grandfather died, My mother passed away, My father passed away]
