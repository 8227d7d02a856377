# Her household. The attendants are invented, so each line about them says `fiction`.
format: 1

lines:
  household:
    fiction: true
    inOrder: true
    gesture: fold-hands
    variants:
      - when: { atLeast: { tie-sundeok-okbun: 60 } }
        adult:
          ko: 침방의 순덕이와 소주방의 옥분이가 요즘은 자매 같네. 웃음소리가 예까지 들린다네.
          en: Sundeok, who sews, and Okbun, who cooks, are like sisters now. I hear them laughing from here.
        child:
          ko: 바느질하는 순덕이와 음식 하는 옥분이가 요즘은 자매 같단다. 웃음소리가 여기까지 들리는구나.
      - when: { atLeast: { tie-sundeok-okbun: 40 } }
        adult:
          ko: 순덕이와 옥분이가 다시 말을 섞네. 그만하면 되었지.
          en: Sundeok and Okbun are speaking again. That will do for now.
        child:
          ko: 순덕이와 옥분이가 다시 말을 한단다. 그만하면 되었지.
      - when: { marked: [sided-with-sundeok, sided-with-okbun] }
        adult:
          ko: 시비는 가렸으나 순덕이와 옥분이는 아직 서먹하네. 이긴 쪽도 편치 않은 모양일세.
          en: The matter was judged, but Sundeok and Okbun are still stiff with each other. Even the winner seems uneasy.
        child:
          ko: 잘잘못은 가렸지만 순덕이와 옥분이는 아직 서먹하단다. 이긴 쪽도 마음이 편치 않은가 보구나.
      - adult:
          ko: 남의 말은 잘 안 하네만, 침방의 순덕이와 소주방의 옥분이가 요즘 서먹하네. 한때는 단짝이었지.
          en: I do not like to carry tales. But Sundeok, who sews, and Okbun, who cooks, have grown cool. They were inseparable once.
        child:
          ko: 바느질하는 순덕이와 음식 하는 옥분이가 요즘 서먹하단다. 전에는 단짝이었지.

  about-sundeok:
    fiction: true
    inOrder: true
    variants:
      - when: { marked: sided-with-sundeok }
        adult:
          ko: 순덕이는 자네가 제 편을 들어 준 것을 잊지 않았네. 다만 옥분이 앞에서는 말수가 줄었지.
          en: Sundeok has not forgotten that you took her part. But she has little to say before Okbun.
        child:
          ko: 순덕이는 네가 편들어 준 것을 잊지 않았단다. 다만 옥분이 앞에서는 말이 줄었구나.
      - when: { below: { tie-sundeok-okbun: 40 } }
        adult:
          ko: 순덕이는 침방 나인일세. 바늘땀은 고운데 속말을 못 해서, 옥분이와 틀어지고도 혼자 앓는다네.
          en: Sundeok does my sewing. Her stitches are fine, but she keeps things in. She has fallen out with Okbun, and frets alone.
        child:
          ko: 순덕이는 바느질하는 나인이란다. 옥분이와 틀어지고도 말을 못 하고 혼자 속상해하는구나.
      - adult:
          ko: 순덕이는 침방 나인일세. 옥분이와 풀고 나서는 바느질하며 콧노래를 하더군.
          en: Sundeok does my sewing. Since she made it up with Okbun, she hums as she works.
        child:
          ko: 순덕이는 바느질하는 나인이란다. 옥분이와 화해하고는 콧노래를 하더구나.

  about-okbun:
    fiction: true
    inOrder: true
    variants:
      - when: { marked: sided-with-okbun }
        adult:
          ko: 옥분이는 자네가 제 말을 믿어 주었다고 고마워하네. 그래도 순덕이 방 앞은 돌아서 다니더군.
          en: Okbun is grateful that you believed her. Still, she goes the long way round Sundeok's door.
        child:
          ko: 옥분이는 네가 믿어 주었다고 고마워한단다. 그래도 순덕이 방 앞은 피해 다니더구나.
      - when: { below: { tie-sundeok-okbun: 40 } }
        adult:
          ko: 옥분이는 소주방 나인일세. 손도 빠르고 말도 빠른데, 요즘 순덕이 앞에서만 입을 다무네.
          en: Okbun works in my kitchen. She is quick of hand and quicker of tongue, but lately she is silent with Sundeok.
        child:
          ko: 옥분이는 음식 하는 나인이란다. 말이 많은 아이가 요즘 순덕이 앞에서만 입을 다무는구나.
      - adult:
          ko: 옥분이는 소주방 나인일세. 요즘은 누룽지를 남겨 순덕이에게 가져다준다네.
          en: Okbun works in my kitchen. These days she saves the crisp rice for Sundeok.
        child:
          ko: 옥분이는 음식 하는 나인이란다. 요즘은 누룽지를 남겨 순덕이에게 준다는구나.

  about-yun:
    fiction: true
    inOrder: true
    variants:
      - when: { atLeast: { tie-yun-okbun: 55, tie-yun-sundeok: 60 } }
        adult:
          ko: 윤 상궁은 나인들의 어른일세. 순덕이도 옥분이도 친딸처럼 여긴다네.
          en: Matron Yun has charge of my attendants. She treats Sundeok and Okbun alike as daughters.
        child:
          ko: 윤 상궁은 나인들의 어른이란다. 순덕이도 옥분이도 딸처럼 여기는구나.
      - when: { atLeast: { tie-yun-sundeok: 60 } }
        adult:
          ko: 윤 상궁은 나인들의 어른일세. 손수 가르친 순덕이를 조금 더 아끼는 눈치지.
          en: Matron Yun has charge of my attendants. She trained Sundeok herself, and is a little fonder of her.
        child:
          ko: 윤 상궁은 나인들의 어른이란다. 손수 가르친 순덕이를 조금 더 아끼는 것 같구나.
      - adult:
          ko: 윤 상궁은 나인들의 어른일세. 누구에게나 한결같이 엄하다네.
          en: Matron Yun has charge of my attendants. She is equally strict with them all.
        child:
          ko: 윤 상궁은 나인들의 어른이란다. 누구에게나 똑같이 엄하지.

  attendants-invented:
    verbatim: true
    gesture: shake-head
    variants:
      - adult:
          ko: 순덕이와 옥분이, 윤 상궁은 이 자리를 위해 지어낸 사람들일세. 기록에 있는 이들이 아니라네.
          en: Sundeok, Okbun and Matron Yun were made up for this visit. You will not find them in the records.
        child:
          ko: 순덕이와 옥분이, 윤 상궁은 이야기를 위해 지어낸 사람들이란다. 진짜 있었던 사람은 아니란다.

  close-to-king:
    mood: happy
    verbatim: true
    variants:
      - adult:
          ko: 내게는 더없이 귀한 분일세.
          en: No one is more precious to me.
        child:
          ko: 내게는 더없이 귀한 분이란다.

  close-to-dowager:
    mood: happy
    verbatim: true
    variants:
      - adult:
          ko: 내가 깊이 의지하는 사람일세.
          en: I lean on her a great deal.
        child:
          ko: 내가 많이 의지하는 사람이란다.

  close-to-cheongyeon:
    verbatim: true
    variants:
      - adult:
          ko: 청연의 기별은 늘 기다려지네.
          en: I am always waiting for word from her.
        child:
          ko: 청연의 소식은 늘 기다려진단다.

  good-name:
    fiction: true
    mood: happy
    gesture: laugh
    inOrder: true
    variants:
      - adult:
          ko: 문밖의 순덕이가 벌써 자네 이야기를 옮긴 모양일세. 나인들이 자네를 {title:이라/라} 부른다니, 나도 그리 부르겠네.
          en: Sundeok, at the door, has been telling everyone about you. My attendants call you {title}, and so shall I.
        child:
          ko: 문밖의 순덕이가 벌써 네 이야기를 옮겼구나. 나인들이 너를 {title:이라/라} 부른다니, 나도 그리 부르마.
      - adult:
          ko: 나인들이 자네 칭찬을 하더군.
          en: My attendants speak well of you.
        child:
          ko: 나인들이 네 칭찬을 하더구나.

  regard-attendants:
    fiction: true
    inOrder: true
    variants:
      - when: { below: { regard-attendants: 40 } }
        adult:
          ko: 나인들이 아까 그 말을 듣고 놀란 모양일세. 소문은 또 바뀌는 법이니 마음 쓰지 말게.
          en: My attendants were startled by what you said earlier. Never mind; talk soon turns.
        child:
          ko: 나인들이 아까 그 말을 듣고 놀랐다는구나. 고운 말을 하면 금세 달라진단다.
      - when: { atLeast: { regard-attendants: 60 } }
        adult:
          ko: 나인들은 자네를 {title:이라/라} 부르며 칭찬이 자자하네.
          en: My attendants call you {title}, and are full of your praises.
        child:
          ko: 나인들은 너를 {title:이라/라} 부르며 칭찬한단다.
      - when: { atLeast: { regard-attendants: 55 } }
        adult:
          ko: 나인들이 자네가 손끝이 얌전하다 하더군.
          en: My attendants say that you have careful hands.
        child:
          ko: 나인들이 네 손끝이 야무지다 하더구나.
      - adult:
          ko: 나인들은 어떤 손님인가 하고 문틈으로 살피는 중일세.
          en: My attendants are still peeping in to see what sort of guest you are.
        child:
          ko: 나인들은 어떤 손님인가 하고 문틈으로 보고 있단다.

  regard-royal:
    fiction: true
    inOrder: true
    variants:
      - when: { atLeast: { regard-royal: 60 } }
        adult:
          ko: 자네 글씨 이야기는 왕대비전까지 갔다네.
          en: Word of your brushwork has reached the queen dowager's hall.
        child:
          ko: 네 글씨 이야기는 왕대비전까지 갔단다.
      - adult:
          ko: 웃전에는 아직 기별이 가지 않았네.
          en: No word has yet reached the royal halls.
        child:
          ko: 왕실 어른들께는 아직 소식이 가지 않았단다.

  regard-kin:
    fiction: true
    inOrder: true
    variants:
      - when: { atLeast: { regard-kin: 60 } }
        adult:
          ko: 청연네 심부름꾼도 자네 편지 이야기를 듣고 갔지.
          en: My daughter's messenger has heard of your way with a letter, too.
        child:
          ko: 청연네 심부름꾼도 네 편지 이야기를 듣고 갔단다.
      - adult:
          ko: 내 피붙이들에게는 내가 따로 전함세.
          en: My own kin I shall tell myself.
        child:
          ko: 우리 집 식구들에게는 내가 전해 주마.

  mediation:
    fiction: true
    inOrder: true
    gesture: open-hand
    variants:
      - when: { atLeast: { words-carried: 1 } }
        adult:
          ko: 다른 쪽에도 전해 주겠는가?
          en: Shall we carry word to the other as well?
        child:
          ko: 다른 쪽에도 전해 주겠느냐?
      - when: { atLeast: { sides-heard: 2 } }
        adult:
          ko: 둘 다 상대 속을 모르는구먼. 누구에게 먼저 전해 주겠는가?
          en: Neither knows the other's mind. Who shall be told first?
        child:
          ko: 둘 다 서로의 마음을 모르는구나. 누구에게 먼저 전해 주겠느냐?
      - when: { atLeast: { sides-heard: 1 } }
        adult:
          ko: 다른 쪽 말도 들어 보겠는가?
          en: Will you hear the other side?
        child:
          ko: 다른 쪽 말도 들어 보겠느냐?
      - adult:
          ko: 내가 나서면 꾸중이 되니, 자네가 다리를 놓아 주게. 누구 말부터 들어 보겠는가?
          en: From me it would be a scolding, but a guest might help. Whose side will you hear first?
        child:
          ko: 내가 나서면 꾸중이 되니, 네가 도와주렴. 누구 말부터 들어 보겠느냐?

  mediation-hear-first:
    fiction: true
    variants:
      - adult:
          ko: 한쪽 말만으로는 모르는 법일세.
          en: One side is never the whole of it.
        child:
          ko: 한쪽 말만 들어서는 모른단다.

  sundeok-says:
    fiction: true
    gesture: ponder
    variants:
      - adult:
          ko: 순덕이는 앓아누웠을 때 옥분이가 한 번도 들여다보지 않았다며 서운해하네.
          en: Sundeok says that when she lay ill, Okbun never once looked in on her.
        child:
          ko: 순덕이는 아파 누웠을 때 옥분이가 한 번도 오지 않아서 서운했다는구나.

  okbun-says:
    fiction: true
    gesture: ponder
    variants:
      - adult:
          ko: 옥분이는 새벽마다 몰래 죽을 쑤어 문 앞에 두었는데, 고맙다는 말 한마디를 못 들었다 하네.
          en: Okbun says that she left porridge at Sundeok's door every dawn, and never had a word of thanks.
        child:
          ko: 옥분이는 새벽마다 몰래 죽을 문 앞에 두었는데, 고맙다는 말을 못 들었다는구나.

  okbun-is-told:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 윤 상궁 편에 전했네. 순덕이가 내내 기다렸다는 말에 옥분이가 국자를 놓았다는구먼.
          en: Matron Yun has taken the word. When Okbun heard that Sundeok had been waiting for her, she put down her ladle.
        child:
          ko: 윤 상궁 편에 전했단다. 순덕이가 기다렸다는 말에 옥분이가 국자를 놓았다는구나.

  sundeok-is-told:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 그 죽을 누가 쑤었는지 일러 주었네. 순덕이는 여태 윤 상궁인 줄 알았다는구먼.
          en: Sundeok has been told who made the porridge. All this while she thought it was Matron Yun.
        child:
          ko: 그 죽을 누가 쑤었는지 알려 주었단다. 순덕이는 여태 윤 상궁인 줄 알았다는구나.

  peace-made:
    fiction: true
    mood: happy
    gesture: hand-on-heart
    variants:
      - adult:
          ko: 둘이 마루에 나란히 앉았다 하네. 마음은 전해야 아는 법일세.
          en: They are sitting together on the veranda now. Care must be spoken before it can be known.
        child:
          ko: 둘이 마루에 나란히 앉았다는구나. 마음은 말해야 아는 법이란다.

  left-to-them:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 그러세. 제풀에 풀리는 매듭도 있으니.
          en: Very well. Some knots loosen by themselves.
        child:
          ko: 그러자꾸나. 저절로 풀리는 매듭도 있단다.
