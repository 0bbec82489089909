sylver-position = Чеканка Сильвера. Уже названо: { $named }. Кто назовёт 1, проигрывает.
sylver-all-moves = Полный список выигрышных ходов: { $moves }.
sylver-some-moves = Найденные выигрышные ходы: { $moves }. Возможно, есть и другие.
sylver-finite = { PLURAL($count) ->
        [one] Остался
       *[other] Осталось
    } { COUNT($count, "разрешённый ход", "nom") }:
sylver-infinite = Всё названное делится на { $gcd }, поэтому разрешённых ходов бесконечно много:
sylver-ender = Число { $ender } — завершающее: его можно назвать только сейчас, потому что любой другой ход его вычёркивает.
sylver-basis-rules = Число 1 уже названо, и игра окончена: тот, кто его назвал, проиграл.
sylver-basis-search = Ответ вычислен точным перебором.
sylver-basis-ender = Ответ опирается на теорему: если есть завершающее число, большее 1, то выигрывает тот, чья очередь ходить. Самого хода теорема не указывает.
sylver-basis-prime = Ответ не вычислен, а следует из теоремы Р. Хатчингса: кто первым ходом назвал простое число, не меньшее 5, тот выигрывает.
sylver-basis-prime-factor = Ответ не вычислен, а следует из теоремы Р. Хатчингса. Всё названное делится на простое число, не меньшее 5. Кто назовёт его, тот словно начнёт игру с этого числа, а такое начало выигрывает.
sylver-basis-book = Ответ не вычислен, а опирается на книгу Э. Берлекэмпа, Дж. Конвея и Р. Гая Winning Ways.
sylver-basis-open = Это открытая задача: в 2017 году Дж. Конвей назначил за её решение премию в 1000 долларов.
sylver-basis-none = Ни перебор, ни теоремы, которые знает программа, ответа не дали.
sylver-stopped-time = Перебор не закончен: вышло время. Его можно увеличить параметром --time.
sylver-stopped-steps = Перебор не закончен: исчерпано отведённое число шагов.
sylver-stopped-memory = Перебор не закончен: не хватило памяти. Её можно добавить параметром --memory.
sylver-stopped-size = Для перебора эта позиция слишком велика.
sylver-moves-title = Разрешённые ходы и их последствия
sylver-move = Ход
sylver-rules-out = Вычёркивает
sylver-result = Итог
sylver-wins = { outcome-wins }
sylver-loses = { outcome-loses }
sylver-loses-at-once = сразу проигрывает
sylver-loses-to = проигрывает, ответ { $reply }
sylver-unknown = { outcome-not-known }
sylver-openings-title = Первые ходы
sylver-reply = Ответ
sylver-basis = Откуда
sylver-source-search = перебор
sylver-source-theorem = теорема
sylver-source-book = книга
sylver-named = уже названо
sylver-legal = можно назвать
sylver-winning = выигрышный ход
sylver-losing = проигрышный ход
sylver-mover = вы
sylver-opponent = соперник
sylver-board-description = Разрешённые и вычеркнутые числа в позиции { $named }
sylver-tree-description = Дерево всех партий из позиции { $named }
sylver-openings-description = Первые ходы, составленные из двоек и троек: какие проигрывают, а о каких ничего не известно
sylver-blank-description = Числа по порядку; уже названные обведены: { $named }
sylver-basis-quiet-end = Ответ вычислен. В этой позиции или в позиции после выигрышного хода теорема о тихом конце оставляет для проверки лишь конечное число ходов, и все они перебраны.
sylver-basis-period = Ответ вычислен. В этой позиции или в позиции после выигрышного хода нечётные ходы перебраны до того места, с которого всё в точности повторяется; по теореме о периодичности дальше ничего нового не будет.
sylver-cited-moves = Не вычислено, а взято из книги Winning Ways: { $moves }.
sylver-stopped-interrupt = Перебор не закончен: его прервали.
sylver-replies = Для каждого хода ищем один выигрышный ответ. Ходы, после которых есть завершающее число, большее 1, не показаны: они проигрывают.
sylver-verified = Сертификат верен. Проверено проигрышных позиций: { $count }.
sylver-verified-moves = Доказано, что выигрывает каждый из этих ходов: { $moves }.
sylver-progress = { $seconds } с: проверяем ход { $number }, занято { $megabytes } МБ
sylver-certificate-done = Сертификат записан в файл { $file }
sylver-no-certificate = Сертификат не записан. { $reason }

error-sylver-move = Число { $number } называть нельзя: оно складывается из уже названных.
error-game-over = Число 1 уже названо: игра окончена, и доказывать нечего.
error-certificate-line = Строка { $line } не похожа на строку сертификата. Файл повреждён; получите его заново командой esep sylver с параметром --certificate.
error-certificate-reply = Сертификат неверен: в строке { $line } на ход { $number } нет ответа, который вёл бы в перечисленную проигрышную позицию.
error-certificate-claim = Сертификат неверен: утверждение в строке { $line } не следует из перечисленных позиций.

mark-named-itself = Число { $number } — это сам ход; его писать не надо.
mark-still-legal = После хода { $named } число { $number } остаётся разрешённым.
mark-illegal = В позиции { $named } число { $number } вычеркнуто: { $number } = { $sum }.
mark-sylver-reply = На ход { $number } соперник ответит { $reply } и выиграет.
mark-not-prime = Число { $number } не простое.
sheet-subject-sylver = Чеканка Сильвера
mark-legal-missed = Пропущено число { $number }: из названных чисел его не сложить.
mark-named-already = Число { $number } уже названо.
mark-leaves-ender = Число { $opening } не делится на { $number }. В позиции из этих двух чисел есть завершающее число, а ходит соперник, поэтому выигрывает он.

notebook-moves = Выигрышные ходы
notebook-legal-moves = Разрешённых ходов
notebook-ender = Завершающее число

play-sylver-title = Сыграйте с соперником, который не ошибается
play-sylver-start = Начальная позиция
play-sylver-help = Нажмите на число, чтобы назвать его. Кто назовёт 1, проигрывает.
play-sylver-position = Уже названо: { $named }.
play-sylver-you = Вы назвали { $number }.
play-sylver-opponent = Соперник назвал { $number }.
play-sylver-rules-out = Этот ход вычёркивает { $numbers }.
play-sylver-rules-out-nothing = Других чисел этот ход не вычёркивает.
play-sylver-named = Число { $number } уже названо.
play-sylver-sum = { $number } = { $sum }, поэтому это число вычеркнуто.
play-sylver-out = вычеркнуто
play-sylver-just-out = только что вычеркнуто
