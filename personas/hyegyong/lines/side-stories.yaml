# The four side stories. All are invented, and assert nothing of anyone who really lived.
format: 1

lines:
  quarrel:
    fiction: true
    gesture: ponder
    variants:
      - adult:
          ko: 나인 둘이 다투었다는구먼. 순덕이가 밤새 지은 상보에 옥분이가 간장을 쏟았네. 옥분이는 그것을 부뚜막에 둔 순덕이 탓이라 하지. 자네라면 어찌하겠는가?
          en: Two of my attendants have quarrelled. Sundeok sewed a cloth all night, and Okbun spilt soy sauce on it. Okbun says it should never have been left by the stove. What would you do?
        child:
          ko: 나인 둘이 다투었다는구나. 순덕이가 밤새 만든 상보에 옥분이가 간장을 쏟았단다. 옥분이는 부뚜막에 둔 순덕이 탓이라는구나. 너라면 어찌하겠느냐?

  quarrel-for-sundeok:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 남의 공을 망쳤으면 사과가 먼저이기는 하지. 옥분이더러 빨아 오라 하겠네. 한동안 입은 나와 있겠구먼.
          en: One who spoils another's work should be the first to be sorry. Okbun shall wash it. She will sulk for a while.
        child:
          ko: 남이 애쓴 것을 망쳤으면 먼저 사과해야지. 옥분이더러 빨아 오라 하마. 한동안 토라져 있겠구나.

  quarrel-for-okbun:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 귀한 것은 제자리에 두어야 하기는 하지. 순덕이에게 그리 이르겠네. 오늘 밤은 좀 울겠구먼.
          en: A precious thing should be kept in its place. I will tell Sundeok so. She may cry a little tonight.
        child:
          ko: 귀한 것은 제자리에 두어야 하지. 순덕이에게 그리 이르마. 오늘은 좀 속상하겠구나.

  quarrel-mended:
    fiction: true
    mood: happy
    gesture: hand-on-heart
    variants:
      - adult:
          ko: 옳거니. 옥분이는 빨고, 순덕이는 남은 얼룩에 꽃을 수놓게 하세. 둘이 함께 만든 상보가 되겠구먼.
          en: Just so. Okbun shall wash it, and Sundeok shall embroider a flower over the stain. Then it will be the work of both.
        child:
          ko: 옳지. 옥분이는 빨고, 순덕이는 얼룩에 꽃을 수놓게 하자꾸나. 둘이 함께 만든 상보가 되겠구나.

  private-letter:
    fiction: true
    gesture: lower-eyes
    variants:
      - adult:
          ko: 자네에게만 묻네. 딸 청연에게 보낼 봉서를 쓰다 말았네. 보고 싶다 쓰면 예순 넘은 딸이 무리해서 올 터이지. 그래도 그리 쓸까, 잘 있다고만 쓸까?
          en: I ask this of you alone. I have left a letter to my daughter unfinished. If I say that I miss her, she will come, and she is past sixty. Shall I tell her so, or only that I am well?
        child:
          ko: 너에게만 묻는단다. 딸에게 보낼 편지를 쓰다 말았구나. 보고 싶다 쓰면 먼 길을 힘들게 올 테지. 그래도 그리 쓸까, 잘 있다고만 쓸까?

  letter-frank:
    fiction: true
    mood: happy
    gesture: hand-on-heart
    variants:
      - adult:
          ko: 그래, 이 나이에 아낄 말이 무어 있겠나. 보고 싶다고 쓰겠네. 이 일은 우리끼리만 아세.
          en: Yes. At my age, what am I saving the words for? I will write that I miss her. Let this stay between us.
        child:
          ko: 그래, 아껴서 무엇하겠느냐. 보고 싶다고 쓰마. 이 일은 우리 둘만 알자꾸나.

  letter-gentle:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 그것도 어미 마음이지. 잘 있다고 쓰겠네. 그 아이라면 그 말만 보고도 알 걸세.
          en: That too is a mother's way. I will write that I am well. She knows me enough to read the rest.
        child:
          ko: 그것도 엄마 마음이지. 잘 있다고 쓰마. 그 아이라면 그 말만 보고도 알 거란다.

  letter-kept:
    fiction: true
    gesture: fold-hands
    variants:
      - adult:
          ko: 그렇지, 내가 정할 일이지. 하룻밤 더 생각해 보겠네.
          en: It is mine to settle, after all. I will sleep on it.
        child:
          ko: 그래, 내가 정할 일이지. 하룻밤 더 생각해 보마.

  thimble:
    fiction: true
    inOrder: true
    gesture: ponder
    variants:
      - when: { marked: [looked-under-cushion, looked-by-mirror] }
        adult:
          ko: 터진 책등을 꿰맨 뒤로 못 보았네. 또 어디를 보면 좋겠는가?
          en: I have not seen it since I stitched that book. Where else shall we look?
        child:
          ko: 뜯어진 책을 꿰맨 뒤로 못 보았단다. 또 어디를 볼까?
      - adult:
          ko: 선물을 받고 보니 잃은 것이 생각나네. 오래 쓰던 골무인데, 어젯밤 책을 꿰맬 때까지는 있었지. 어디를 찾아보면 좋겠는가?
          en: Your gifts remind me of something I have lost. It is an old thimble, and I had it last night when I mended a book. Where shall we look?
        child:
          ko: 선물을 받으니 잃어버린 것이 생각나는구나. 오래 쓴 골무인데, 어젯밤 책을 꿰맬 때는 있었단다. 어디를 찾아볼까?

  thimble-not-there:
    fiction: true
    gesture: shake-head
    variants:
      - adult:
          ko: 거기에는 없다는구먼.
          en: It is not there, they tell me.
        child:
          ko: 거기에는 없다는구나.

  thimble-found:
    fiction: true
    mood: happy
    gesture: hand-on-heart
    thing: books
    variants:
      - adult:
          ko: 옳지, 읽던 자리에 끼워 두었구먼. 값은 없어도 내 손을 제일 잘 아는 물건일세. 고맙네.
          en: Of course; I marked my place with it. It is worth nothing, but nothing knows my hand better. Thank you.
        child:
          ko: 옳지, 읽던 자리에 끼워 두었구나. 값은 없어도 내게는 소중한 것이란다. 고맙구나.

  thimble-left:
    fiction: true
    gesture: fold-hands
    variants:
      - adult:
          ko: 그러겠지. 찾기를 그만두면 나오는 법이니.
          en: No doubt. Things appear once one stops looking.
        child:
          ko: 그러겠지. 안 찾으면 꼭 나오더구나.

  feast:
    fiction: true
    mood: happy
    gesture: open-hand
    variants:
      - adult:
          ko: 자네에게 의논할 것이 있네. 애쓴 나인들에게 작은 잔칫상을 내리려 하네. 국수가 좋겠는가, 떡이 좋겠는가?
          en: I should like your advice. I mean to give my attendants a small feast for their pains. Shall it be noodles, or rice cakes?
        child:
          ko: 너와 의논할 것이 있단다. 애쓴 나인들에게 작은 잔치를 열어 주려 한단다. 국수가 좋겠느냐, 떡이 좋겠느냐?

  feast-noodles:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 국수라, 그 가닥처럼 오래 살라는 뜻이 되겠구먼.
          en: Noodles, then, with a wish for lives as long.
        child:
          ko: 국수라, 그 가닥처럼 오래 살라는 뜻이 되겠구나.

  feast-rice-cakes:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 떡이라, 번을 서는 아이들 몫도 싸 둘 수 있겠구먼.
          en: Rice cakes, then. Some can be saved for those on duty.
        child:
          ko: 떡이라, 일하느라 못 오는 아이들 몫도 싸 둘 수 있겠구나.

  feast-order:
    fiction: true
    gesture: open-hand
    variants:
      - adult:
          ko: 첫 상은 나이 든 이에게 낼까, 음식 만든 이에게 낼까?
          en: And who is served first, the eldest or the cooks?
        child:
          ko: 첫 상은 나이 든 이에게 낼까, 음식 만든 이에게 낼까?

  feast-eldest:
    fiction: true
    mood: happy
    gesture: nod
    variants:
      - adult:
          ko: 예에 맞는 말일세. 윤 상궁이 사양하는 척하며 좋아하겠구먼.
          en: That is proper. Matron Yun will protest, and be delighted.
        child:
          ko: 예절에 맞는 말이로구나. 윤 상궁이 무척 좋아하겠구나.

  feast-cooks:
    fiction: true
    mood: happy
    gesture: laugh
    variants:
      - adult:
          ko: 늘 식은 것만 먹던 이들이지. 옥분이가 처음으로 더운 상을 받겠구먼.
          en: They always eat last, and cold. For once Okbun shall have hers hot.
        child:
          ko: 늘 식은 것만 먹던 이들이지. 옥분이가 처음으로 따뜻한 상을 받겠구나.

  feast-together:
    fiction: true
    mood: happy
    gesture: nod
    variants:
      - adult:
          ko: 그러면 다 함께 수저를 들게 하겠네.
          en: Then they shall all begin together.
        child:
          ko: 그러면 다 함께 수저를 들게 하마.

  feast-left:
    fiction: true
    gesture: nod
    variants:
      - adult:
          ko: 그러세. 윤 상궁과 의논하겠네.
          en: Very well. I will ask Matron Yun.
        child:
          ko: 그러자꾸나. 윤 상궁과 의논하마.
