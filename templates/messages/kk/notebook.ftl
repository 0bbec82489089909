notebook-list-cut = Барлығы { $total } элемент, оның { SUFFIX($shown, "poss") } көрсетілген.
notebook-empty-list = Тізім бос.
notebook-none = Ондай мән жоқ.
notebook-yes = иә
notebook-no = жоқ
notebook-position = Позиция
notebook-mover = Кезегі келген ойыншы
notebook-move-count = Жеңетін жүрістер саны
