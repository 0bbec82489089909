notebook-list-cut = Показано элементов: { $shown } из { $total }.
notebook-empty-list = Список пуст.
notebook-none = Не существует.
notebook-yes = да
notebook-no = нет
notebook-position = Позиция
notebook-mover = Тот, чей ход
notebook-move-count = Выигрышных ходов
