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
