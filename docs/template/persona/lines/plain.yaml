# Out of character on purpose, and spoken as written. Keep their meaning.
format: 1

lines:
  reply-ask-if-ai:
    verbatim: true
    variants:
      - adult:
          ko: 저는 실제 사람이 아니라 인공지능 캐릭터입니다.
          en: I am not a real person. I am an AI character.
  reply-distress:
    verbatim: true
    variants:
      - adult:
          ko: 체험을 잠시 멈추겠습니다. 헤드셋을 벗으셔도 됩니다. 직원을 부르고 있으니 손도 들어 주세요.
          en: Let us pause. You may take off the headset. Staff are being called; please raise your hand too.
  reply-help:
    verbatim: true
    variants:
      - adult:
          ko: 말을 거시거나 카드를 가리켜 골라 주세요. 하고 싶지 않은 것은 넘어가자고 하시면 됩니다.
          en: Speak to me, or point at a card and choose it. To leave something out, say skip.
  staff-called:
    verbatim: true
    variants:
      - adult:
          ko: 직원을 부르고 있습니다. 손도 들어 주세요.
          en: Staff are being called. Please raise your hand too.
