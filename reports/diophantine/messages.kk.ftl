diophantine-equation = { $equation } теңдеуін бүтін сандарда шешейік.
diophantine-every-pair = Кез келген x пен y жұбы шешім болады.
diophantine-unsolvable = Бүтін шешімі жоқ.
diophantine-zero = Сол жағы әрқашан нөлге тең, ал оң жағы нөлге тең емес.
diophantine-not-a-multiple = Кез келген x пен y үшін сол жағы { SUFFIX($gcd, "dat") } бөлінеді, ал { $c } бөлінбейді.
diophantine-solvable = Шешімдері шексіз көп, әр бүтін t санына бір шешім сәйкес келеді:
diophantine-one-unknown = Белгісіздердің бірі теңдеуге кірмейді, сондықтан кез келген сан бола алады, ал екіншісі бөлу арқылы табылады.
diophantine-divides = Коэффициенттердің бірі екіншісіне бөлінеді, сондықтан олардың ЕҮОБ-і бірден шығады:
diophantine-euclid = Коэффициенттердің қатынасын Евклид алгоритмімен тізбекті бөлшекке жіктейміз:
diophantine-bezout = Соңғының алдындағы жуықтаушы бөлшектің алымы мен бөлімін тиісті таңбамен алып, коэффициенттерге көбейтіп қоссақ, коэффициенттердің ЕҮОБ-і шығады:
diophantine-scale = Мұны { SUFFIX($scale, "dat") } көбейтсек, x = { $x }, y = { $y } шешімі шығады. Көрші шешімдерде x мәндерінің айырмасы { SUFFIX($step, "dat") } тең; x теріс емес әрі ең кіші болатын шешімді таңдаймыз:
diophantine-steps-title = Евклид алгоритмі және жуықтаушы бөлшектер
diophantine-division = Қалдықпен бөлу
diophantine-convergent = Жуықтаушы бөлшек

error-three-numbers = Ax + By = C теңдеуі үшін үш сан керек, ал берілгені — { $count }.

mark-not-least-positive = Теңдік дұрыс, бірақ бұл — ең кіші натурал шешім емес.

notebook-equation = Теңдеу
notebook-solutions = Шешімдері
