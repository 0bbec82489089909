frobenius-coins = Монеталардың құны: { $coins }. Қандай сомаларды қайтарымсыз төлеуге болады?
frobenius-none = Фробениус саны жоқ.
frobenius-common-divisor = Әр монетаның құны { SUFFIX($gcd, "dat") } бөлінеді, демек, олардан құралған кез келген сома да осы санға бөлінеді. Ендеше, { SUFFIX($gcd, "dat") } бөлінбейтін сомаларды құрау мүмкін емес, ал олардың ең үлкені болмайды.
frobenius-every-multiple = Есесіне, { SUFFIX($gcd, "dat") } бөлінетін кез келген соманы құрауға болады.
frobenius-multiples-above = Есесіне, { SUFFIX($gcd, "dat") } бөлінетін әрі { SUFFIX($largest, "abl") } үлкен кез келген соманы құрауға болады. Ал { SUFFIX($largest, "gen") } өзін құрау мүмкін емес.
frobenius-unit-answer = Кез келген соманы құрауға болады.
frobenius-unit = Ол үшін құны 1-ге тең монеталар жеткілікті. Бұл жағдайда Фробениус саны −1-ге тең деп есептеледі: ол — құрауға болмайтын ең үлкен бүтін сан.
frobenius-answer = Құрауға болмайтын ең үлкен сома (Фробениус саны) { SUFFIX($largest, "dat") } тең.
frobenius-generators = Құны { $coins } болатын монеталар жеткілікті: қалғандары осыларды қайталайды немесе осылардан құралады.
frobenius-pair = Құндары өзара жай екі монета үшін жауапты Сильвестр формуласы береді:
frobenius-residues = Жауапты тексеру үшін сомаларды { SUFFIX($smallest, "dat") } бөлгендегі қалдығы бойынша топтаймыз. Әр қалдық үшін құрауға болатын ең кіші соманы табамыз. Қалдығы сондай келесі сомалардың бәрі оған құны { $smallest } болатын монеталарды қосқанда шығады.
frobenius-last-class = Осы ең кіші сомалардың ішіндегі ең үлкені — { $last }. Демек, өрнектелмейтін соңғы сан: { $last } − { $smallest } = { $largest }.
frobenius-gaps = Барлығы { $count } соманы құрау мүмкін емес:
payment-possible = { $amount } сомасын құрауға болады:
payment-impossible = { $amount } сомасын құрау мүмкін емес.
payment-not-a-multiple = Әр монетаның құны { SUFFIX($gcd, "dat") } бөлінеді, ал { $amount } бөлінбейді.
payment-too-small = Оны { SUFFIX($smallest, "dat") } бөлгенде { $remainder } қалдық қалады, ал қалдығы осындай, құрауға болатын ең кіші сома — { $least }.
frobenius-amounts-title = Сомаларды қалай құрауға болады
frobenius-amount = Сома
frobenius-way = Қалай құралады
frobenius-no-way = құралмайды
frobenius-apery-title = Әр қалдыққа сәйкес ең кіші сома
frobenius-least = Ең кіші сома
frobenius-grid-description = Құны { $coins } болатын монеталармен құралатын және құралмайтын сомалар, қалдығы бойынша бағандарға жазылған
frobenius-grid-title = { SUFFIX($smallest, "dat") } бөлгендегі қалдық
frobenius-cannot = құралмайды
frobenius-can = құралады
frobenius-first-in-column = бағанда бірінші болып құралады
frobenius-mirror-description = Қосындысы { SUFFIX($largest, "dat") } тең сандар жұптары: қайсысын құрауға болады
frobenius-heat-description = Монета жұптарының Фробениус сандарының жылу картасы
frobenius-heat-none = құндары өзара жай емес
frobenius-blank-description = Сомалар кестесі: { SUFFIX($smallest, "dat") } бөлгендегі әр қалдыққа бір жол
frobenius-symmetric = Жиын симметриялы: қосындысы { SUFFIX($largest, "dat") } тең кез келген екі бүтін санның дәл біреуін құрауға болады. Сондықтан Сильвер монеталары ойынында { $largest } аяқтаушы сан болар еді.
frobenius-pseudo = Жиын симметриялы емес. Псевдофробениус сандары, яғни өзі құралмайтын, бірақ кез келген монетаны қосқанда құралатын сомалар: { $numbers }.
payment-ways = Барлығы { $count } тәсіл бар.
payment-ways-unknown = Тәсілдер санын табу мүмкін болмады: ол үшін монеталардың құны да, сома да тым үлкен.

error-no-frobenius = Монеталардың құны түгел { SUFFIX($gcd, "dat") } бөлінетіндіктен, Фробениус саны жоқ. Мұнда құндарының ЕҮОБ-і 1-ге тең монеталар керек.

mark-not-positive = { $number } — натурал сан емес.
mark-not-a-multiple = Сұрақ { SUFFIX($gcd, "dat") } еселік сомалар туралы, ал { $amount } саны { SUFFIX($gcd, "dat") } бөлінбейді.
sheet-subject-frobenius = Монеталар

notebook-coins = Монеталар
notebook-gcd = ЕҮОБ

column-frobenius = Фробениус саны
column-genus = Өрнектелмейтін сандар саны

play-frobenius-title = Монеталарды таңдаңыз
play-coins-values = Монеталардың құны
play-coins-other = Басқа монета
play-coins-add = Қосу
play-coins-none = Кемінде бір монета таңдаңыз.
play-coins-touch = Соманың қалай құралатынын білу үшін оны басыңыз.
play-coins-gaps = Барлығы { $count } соманы құрау мүмкін емес.
play-coins-bad-coin = Монетаның құнын жазыңыз: ол 1-ден { SUFFIX($most, "dat") } дейінгі бүтін сан болсын.
play-coins-no-grid = Бұл монеталардың кестесі тым үлкен, сондықтан ол көрсетілмейді.
frobenius-columns-description = Бояуға арналған кесте: сомалар 0-ден бастап ретімен, әр жолда { SUFFIX($smallest, "abl") } жазылған.
help-frobenius = Берілген монеталармен құрауға болмайтын ең үлкен сома және сондай өзге сомалар
help-frobenius-coins = Монеталардың құны
help-frobenius-amount = Осы соманы құрау тәсілдерін санап, біреуін көрсету немесе неге құралмайтынын түсіндіру
help-value-coins = МОНЕТАЛАР
help-table-survey-frobenius = өзара жай жұптардың Фробениус сандары
