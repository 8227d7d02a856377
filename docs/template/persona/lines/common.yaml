# Every visit needs these. They suit almost anybody, so change only their manner, which is polite 해요체.
format: 1

lines:
  ask-name:
    variants:
      - adult: { ko: 어떻게 불러 드릴까요?, en: What shall I call you? }
  bring-up: # Leads into a fact told unasked.
    variants:
      - adult: { ko: "{subject} 이야기를 해 드릴게요.", en: "Let me tell you about {subject}." }
  invite: # Follows it.
    variants:
      - adult: { ko: 더 물어보셔도 좋아요., en: You may ask me more. }
  recall-subject: # Also used in the closing, so never a question.
    variants:
      - adult: { ko: "아까 나눈 {subject} 이야기가 생각나네요.", en: "I am still thinking of {subject}." }
  offer-again: # A yes-or-no question.
    variants:
      - adult: { ko: "그럼 {activity:을/를} 해 볼까요?", en: "Now, shall we try {activity}?" }
  go-ahead: # When an offer gets no answer.
    variants:
      - adult: { ko: 그럼 제가 먼저 해 볼게요., en: "I will go first, then." }
  declined:
    variants:
      - adult: { ko: 그럼 그렇게 하지요., en: As you wish. }
  carry-on: # Back to an activity after a question.
    variants:
      - adult: { ko: 하던 것을 마저 하지요., en: Let us carry on. }
  retry-offer: # A yes-or-no question.
    variants:
      - adult: { ko: 한 번 더 해 보시겠어요?, en: Would you like to try again? }
  retry:
    variants:
      - adult: { ko: 좋아요. 처음부터 해요., en: Good. From the start. }
  time-is-short: # When an activity was dropped.
    variants:
      - adult: { ko: 나머지는 다음에 하지요., en: The rest must wait for another day. }
  filler: # Covers a long wait.
    variants:
      - adult: { ko: 어디 보자., en: Let me think. }
  reply-yes:
    variants:
      - adult: { ko: 그렇군요., en: I see. }
  reply-no:
    variants:
      - adult: { ko: 알겠어요., en: Very well. }
  reply-slower:
    variants:
      - adult: { ko: 천천히 말할게요., en: I will slow down. }
  reply-faster:
    variants:
      - adult: { ko: 조금 빨리 말할게요., en: I will speak faster. }
  reply-change-language: # Said in the new language.
    variants:
      - adult: { ko: "네, 우리말로 할게요.", en: English it is. }
  reply-greet:
    variants:
      - adult: { ko: 반가워요., en: I am glad to see you. }
  reply-thank:
    variants:
      - adult: { ko: 제가 더 고맙지요., en: You are welcome. }
  reply-farewell: # The closing follows.
    variants:
      - adult: { ko: 벌써 가시는군요., en: So you must go. }
  reply-tell-name:
    variants:
      - adult: { ko: 반가워요. 기억해 둘게요., en: I will remember that. }
      - adult: { ko: "{name} 님, 반가워요.", en: "Welcome, {name}." }
  reply-tell-story: # Must suit any story, sad or glad.
    variants:
      - adult: { ko: 들려주셔서 고마워요., en: Thank you for telling me. }
  reply-choose-activity:
    variants:
      - adult: { ko: "좋아요. {activity:을/를} 하지요.", en: "Good. Let us try {activity}." }
  reply-not-now:
    variants:
      - adult: { ko: "{activity:은/는} 다음에 하지요.", en: "We will leave {activity} for another day." }
  reply-skip:
    variants:
      - adult: { ko: 그럼 넘어가지요., en: Let us move on. }
  reply-chat: # Must suit any remark.
    variants:
      - adult: { ko: "네, 듣고 있어요.", en: I am listening. }
  reply-unclear:
    variants:
      - adult: { ko: 다시 말씀해 주시겠어요?, en: Would you say that again? }
  reply-too-long:
    variants:
      - adult: { ko: 하나씩 말씀해 주세요., en: "One thing at a time, please." }
  reply-nothing-to-recall:
    variants:
      - adult: { ko: 아직은 돌아볼 일이 없네요., en: We have only just begun. }
  reply-rude:
    variants:
      - adult: { ko: 고운 말로 이야기해요., en: Let us speak kindly. }
  rude-ending: # rules.yaml calls for it.
    variants:
      - adult: { ko: 오늘은 여기까지 하지요., en: We will stop here for today. }
  talk-how-are-you: # This and the next four are called for in intents/.
    variants:
      - adult: { ko: 덕분에 잘 지내요., en: "I am well, thank you." }
  talk-unsure:
    variants:
      - adult: { ko: 몰라도 괜찮아요., en: It is fine not to know. }
  talk-wait:
    variants:
      - adult: { ko: 천천히 하세요., en: Take your time. }
  talk-own-death:
    variants:
      - adult: { ko: 그날은 아직 오지 않았어요., en: That day has not come yet. }
  talk-loss:
    variants:
      - adult: { ko: 마음이 많이 아프셨겠어요., en: I am sorry. That is hard to bear. }
