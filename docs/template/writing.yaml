# Writing one character with the brush. To teach another, change `character` and what is marked REWRITE.
# The rest is true of any character.
format: 1
id: writing
kind: calligraphy
character: 天 # The Chinese character itself, and not its reading.
# Also spoken inside sentences, hence the small letter.
title: { ko: 하늘 천 쓰기, en: writing a character } # REWRITE
asks:
  ko: [붓글씨 써 볼래요, 글씨 쓰고 싶어요, 서예 해 보고 싶어요]
  en: [I want to try the brush, Teach me to write, Let's do calligraphy]
topics: [schoolroom] # Talk of these topics brings it forward.
seconds: { usual: 40, limit: 100 } # For one attempt.

offer: # A yes-or-no question.
  variants:
    - adult: { ko: 붓으로 한 글자 써 보시겠어요?, en: Will you write one character with the brush? }

demonstrate:
  - id: character
    show: explain
    line:
      facts: [first-character]
      variants:
        - adult: { ko: 이 글자는 하늘 천이에요., en: This character means sky. } # REWRITE
  - id: write
    show: write
    seconds: 10
    line:
      variants:
        - adult:
            ko: 붓이 어디서 시작해 어떤 차례로 가는지 보세요.
            en: Watch where the brush begins, and which stroke follows which.

tasks:
  - id: dip
    role: dip
    label: { ko: 먹 묻히기, en: Dip the brush }
    prompt:
      variants:
        - adult: { ko: 붓에 먹을 묻히세요., en: Dip the brush in the ink. }
    hint:
      variants:
        - adult: { ko: 종이 옆 검은 돌에 붓끝을 대세요., en: Touch the tip to the dark stone. }
  - id: write
    role: write
    label: { ko: 글자 쓰기, en: Write the character }
    prompt:
      variants:
        - adult: { ko: 이제 천천히 써 보세요., en: Now write it slowly. }
    hint:
      variants:
        - adult: { ko: 붓끝을 종이에 대고 그으세요., en: Touch the paper and draw. }

# One line for each thing that the judge can find. {stroke} is a stroke's number.
praise:
  well-formed:
    variants:
      - adult: { ko: 모양이 반듯해요., en: That is well shaped. }
  order-right:
    variants:
      - adult: { ko: 획순이 맞았어요., en: The order was right. }
  recognisable:
    variants:
      - adult: { ko: 바로 알아보겠어요., en: I can read it at once. }
  stroke-well-made:
    variants:
      - adult: { ko: "{stroke}번째 획이 좋아요.", en: "Stroke {stroke} is good." }
correct:
  unreadable:
    variants:
      - adult:
          ko: 좋은 시작이에요. 본을 보며 크게 써 보세요.
          en: That is a start. Follow the model and write large.
  other-character:
    variants:
      - adult:
          ko: 다른 글자로 보여요. 본과 견주어 보세요.
          en: It looks like another character. Compare it with mine.
  stroke-missing:
    variants:
      - adult: { ko: "{stroke}번째 획이 빠졌어요.", en: "Stroke {stroke} is missing." }
  stroke-order:
    variants:
      - adult: { ko: "{stroke}번째 획은 차례가 달라요.", en: "Stroke {stroke} was out of turn." }
  stroke-backwards:
    variants:
      - adult: { ko: "{stroke}번째 획은 반대로 그어요.", en: "Stroke {stroke} goes the other way." }
  strokes-joined:
    variants:
      - adult: { ko: "{stroke}번째 획 뒤에 붓을 떼세요.", en: "Lift the brush after stroke {stroke}." }
  stroke-extra:
    variants:
      - adult: { ko: "{stroke}번째 획은 없어도 돼요.", en: "Stroke {stroke} is not needed." }

missed: # When no attempt was made.
  variants:
    - adult: { ko: 보는 것도 공부예요., en: Watching is learning too. }
meaning: # Said as it ends.
  facts: [first-book]
  variants:
    - adult:
        ko: 천자문은 이 글자로 시작해요. 누구나 여기서 출발하지요. # REWRITE
        en: The Thousand Character Classic opens with this one. Everybody starts here. # REWRITE
recall: # Also used in the closing, so never a question.
  variants:
    - adult: { ko: 함께 글씨를 본 것이 좋았어요., en: I enjoyed our time with the brush. }
