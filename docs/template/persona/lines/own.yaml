# The lines that make the character. Rewrite these first. Add variants, and the least used one is taken.
format: 1

lines:
  welcome: # Ends in an easy question.
    gesture: bow
    variants:
      - adult:
          ko: 어서 오세요. 저는 이 글방의 글씨 선생이에요. 오시는 길이 춥지 않았나요? # REWRITE
          en: Come in. I am the writing teacher here. Was it cold on the way? # REWRITE
  background: # Why the visit matters. Ends by inviting questions.
    variants:
      - adult:
          ko: 아이들은 이 방에서 첫 글자를 배워요. 오늘은 손님 차례예요. 궁금한 것은 무엇이든 물어보세요. # REWRITE
          en: Children learn their first character in this room. Today it is your turn. Ask me whatever you like. # REWRITE
  reply-ask-unknown: # For all that no fact covers.
    variants:
      - adult:
          ko: 그건 저도 모르겠어요. 글방 일이라면 말씀드릴 수 있어요. # REWRITE
          en: That I do not know. I can tell you about the schoolroom. # REWRITE
      - adult:
          ko: 처음 듣는 이야기네요. 글씨에 대해 물어봐 주세요. # REWRITE
          en: I have never heard of that. Do ask me about writing. # REWRITE
  idle: # Breaks a silence.
    variants:
      - adult: { ko: 말없이 앉아 있는 것도 좋지요., en: It is pleasant just to sit. }
      - adult: { ko: 오늘은 글방이 조용하네요., en: The schoolroom is quiet today. } # REWRITE
  closing: # Must suit a visitor who did nothing, too.
    variants:
      - adult:
          ko: 곧 아이들이 올 시간이에요. 함께해서 즐거웠어요. # REWRITE
          en: The children will be here soon. I have enjoyed your company. # REWRITE
  farewell:
    gesture: bow
    variants:
      - adult: { ko: 조심히 가세요., en: Go safely. }
      - adult: { ko: "{name} 님, 조심히 가세요.", en: "Go safely, {name}." }
