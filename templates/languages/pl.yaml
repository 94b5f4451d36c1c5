# Polish, model-translated.

words:
  language: pl
  level: Zadanie {id}
  author: "Autor: {author}"
  traditional: Łamigłówka tradycyjna
  played: "Po wykonaniu ruchów: {moves}."
  page: "{page} / {pages}"
  solutions: Rozwiązania
  solved: Rozwiązane
  unfinished: Nierozwiązane
  goal: Cel
  nth-solution: Rozwiązanie {number}
  play-online: Zagraj online
  placing: Element {move}
  underlines: Każdy ruch jest podkreślony kolorem swojego elementu.
  packs:
    starter: Na początek
    blocks: Przesuwane klocki
    tiles: Przesuwanki
    planks: Przeprawy przez rzekę
    edges: Pasujące krawędzie
    classics: Klasyczne łamigłówki
    junior: Dla dzieci
    deck: Talia korków
    klotski: Zadania Klotski
    sampler: Wszystkiego po trochu
  difficulty:
    beginner: Łatwe
    intermediate: Średnie
    advanced: Trudne
    expert: Ekspert
    grand-master: Arcymistrz
  lengths:
    moves: { one: "{n} ruch", few: "{n} ruchy", many: "{n} ruchów", other: "{n} ruchów" }
    slides: { one: "{n} przesunięcie", few: "{n} przesunięcia", many: "{n} przesunięć", other: "{n} przesunięć" }
    steps: { one: "{n} krok", few: "{n} kroki", many: "{n} kroków", other: "{n} kroków" }
    pieces: { one: "{n} element", few: "{n} elementy", many: "{n} elementów", other: "{n} elementów" }
  answer:
    shortest: "Najkrótsze rozwiązanie: {length}."
    solution: "Przykładowe rozwiązanie: {length}."
    placed:
      one: "Rozwiązanie: {n} element do ułożenia."
      few: "Rozwiązanie: {n} elementy do ułożenia."
      many: "Rozwiązanie: {n} elementów do ułożenia."
      other: "Rozwiązanie: {n} elementów do ułożenia."
    unproved: "Być może da się krócej, ale każde rozwiązanie liczy co najmniej {length}."
    already-solved: Już rozwiązane.
    unfinished: "Jeszcze nierozwiązane. Dotychczas: {length}."
    unsolvable: "Brak rozwiązania: {reason}."
    stuck: "Brak rozwiązania z pozycji po tych ruchach: {reason}."
    exhausted:
      one: niczego nie da się ruszyć
      few: sprawdzono wszystkie {n} osiągalne pozycje
      many: sprawdzono wszystkie {n} osiągalnych pozycji
      other: sprawdzono wszystkie {n} osiągalnych pozycji
    all-tried: sprawdzono wszystkie osiągalne pozycje
    out-of-time: Na wyszukiwanie zabrakło czasu. Rozwiązanie, jeśli istnieje, liczy co najmniej {length}.
    out-of-memory: Na wyszukiwanie zabrakło pamięci. Rozwiązanie, jeśli istnieje, liczy co najmniej {length}.
    out-of-depth: Wyszukiwanie osiągnęło limit głębokości. Rozwiązanie, jeśli istnieje, liczy co najmniej {length}.
    cancelled: Wyszukiwanie przerwano. Rozwiązanie, jeśli istnieje, liczy co najmniej {length}.
    undecided:
      time: Na wyszukiwanie zabrakło czasu.
      memory: Na wyszukiwanie zabrakło pamięci.
      depth: Wyszukiwanie osiągnęło limit głębokości.
      cancelled: Wyszukiwanie przerwano.
    count:
      one: To jedyne rozwiązanie.
      few: "Istnieją {n} rozwiązania. Różne układy krawędzi: {distinct}."
      many: "Istnieje {n} rozwiązań. Różne układy krawędzi: {distinct}."
      other: "Istnieje {n} rozwiązań. Różne układy krawędzi: {distinct}."
    count-at-least: "Rozwiązania policzone przed osiągnięciem limitu: {n}. Różne układy krawędzi wśród nich: {distinct}."
    countless: "Zbyt wiele rozwiązań, by je policzyć: ponad 10¹⁹. Znalezione wśród nich różne układy krawędzi: {distinct}."
    count-shown: "Tutaj pokazano: {n}."
    next:
      one: "Następny ruch:"
      few: "Następne {n} ruchy:"
      many: "Następne {n} ruchów:"
      other: "Następne {n} ruchów:"
    other: "Rozwiązanie {number}:"
  check:
    valid: poprawne zadanie typu {kind}.
    illegal: "Niedozwolony ruch nr {number}, `{move}`: {cause}."
    unfinished: "Wszystkie ruchy są dozwolone, ale łamigłówka nie jest jeszcze rozwiązana. Dotychczas: {length}."
    remaining: "Stąd do celu jeszcze: {length}."
    placed: "Rozwiązane: wszystkie elementy pasują."
    longer: "Rozwiązane: {length}, czyli o {more} więcej niż w najkrótszym rozwiązaniu ({shortest})."
    shortest: "Rozwiązane: {length}. Krócej się nie da."
    unproved: "Rozwiązane: {length}. Nie wiadomo, czy da się krócej."
    bound: Każde rozwiązanie liczy co najmniej {length}.
    beaten: "Rozwiązane: {length}. Da się jednak krócej: {shorter}."
  explain:
    room: "Robi miejsce, które wykorzysta {piece} (ruch\_{move})."
    room-next: Robi miejsce, które wykorzysta {piece}.
    past: "Zdąża, zanim {piece} zagrodzi drogę (ruch\_{move})."
    again: "Później rusza się ponownie (ruch\_{move})."
    spare: Żaden późniejszy ruch go nie wymaga.
    open: Jego sens pokazałyby dopiero dalsze ruchy.
    solves: Rozwiązuje łamigłówkę.
    both: "{first} {second}"
    aim:
      onward: "{Piece} idzie {way}"
      for: "{task}, a potem {piece} {way}."
      alone: "{task}."
      move: Rusza się {piece}.
    ways:
      up: w górę
      down: w dół
      left: w lewo
      right: w prawo
      both: "{first} i {second}"
    watch:
      one: Najwięcej znaczy {piece}.
      other: "Najwięcej znaczy {piece}: rusza się {n} razy."
    halfway: W połowie drogi plansza wygląda tak.
    stages: Każdy rysunek pokazuje ostatni ruch etapu, który osiąga jego cel.
  hints:
    stay: { one: "{Pieces} może zostać na swoim miejscu.", other: "{Pieces} mogą zostać na swoich miejscach." }
    scenery: "{Pieces} to tylko tło. Nie trzeba ich ruszać."
    few: Wystarczy, że z drogi zejdą {pieces}.
    returns:
      one: "{Pieces} opuszcza swoje miejsce, a potem wraca."
      other: "{Pieces} opuszczają swoje miejsca i wracają."
    restless: "{Piece} krąży: {way}, {back} i znów {way}."
    once: Niczego nie trzeba ruszać dwa razy.
    once-but: Tylko {target} rusza się więcej niż raz.
    waits: "Cierpliwości: {target} może czekać do ostatniego ruchu."
    late: "Bez pośpiechu: {target} może czekać do ruchu\_{move}."
    leads: Po co czekać? {Target} może ruszyć od razu.
    only-mover: Na początku ruszyć się może tylko {piece}.
    all-move: W naszym rozwiązaniu nic nie stoi w miejscu.
    opens: "{Piece} to dobry początek."
    closes: Przedostatni ruch wykonuje {piece}.
    edge: { top: górnej krawędzi, right: prawej krawędzi, bottom: dolnej krawędzi, left: lewej krawędzi }
  captions:
    start: Początek.
    shift:
      one: "{Pieces} ustępuje, a {piece} idzie {way}."
      other: "{Pieces} ustępują, a {piece} idzie {way}."
    once: Najpierw {piece} {way}, potem {other} {next}.
    aside: "{Piece} ustępuje i {other} może iść {next}."
    back: "{Piece} wraca {way}, a {other} może przejść."
    room: "{Piece} idzie {way} i {target} ma miejsce."
    past: "{Piece} zdąża, zanim {other} zamknie drogę."
    follow: "{Piece} idzie {way}, a {other} może ruszyć w ślad."
    takes: "{Other} zwalnia miejsce, a {piece} je zajmuje."
  opener:
    par: { range: "Na te zadania wystarczy {least}–{length}.", same: "Każde z tych zadań to {length}." }
    printed: { range: "Nasze rozwiązania to {least}–{length}.", same: "Każde z naszych rozwiązań to {length}." }
    pieces:
      range: W tych zadaniach układasz {least}–{length}.
      same: W każdym z tych zadań układasz {length}.
    share:
      first: { one: "w jednym z {total}", other: "w {count} z {total}" }
      next: { one: w jednym z tych zadań, other: "w {count} z tych zadań" }
      all: w każdym
    reverses: "{Share} nie da się wydostać bez cofnięcia się za miejsce startu."
    all-move: "{Share} nasze rozwiązanie rusza wszystko, co jest na planszy."
    detour: "{Share} nasze rozwiązanie po drodze oddala klocek z kółkiem od celu."
    leaves-home: "{Share} nasze rozwiązanie rusza płytkę, która była już na miejscu."
    direct: "{Share} każdy ruch może przybliżać płytkę do jej miejsca."
    refilled: "{Share} nasze rozwiązanie kładzie deskę tam, gdzie leżała jakaś na początku."
  lists: { pair: "{first} i {rest}", more: "{first}, {rest}" }
  numbers: { "2": "2", "3": "3", "4": "4", "5": "5", "6": "6", "7": "7", "8": "8", "9": "9", "10": "10", "11": "11",
    "12": "12", "13": "13", "14": "14", "15": "15", "16": "16", "17": "17", "18": "18", "19": "19", "20": "20" }
  book:
    title: Łamigłówki
    subtitle: { one: "{n} łamigłówka", few: "{n} łamigłówki", many: "{n} łamigłówek", other: "{n} łamigłówek" }
    key-subtitle:
      one: Rozwiązanie {n} łamigłówki
      few: Rozwiązania {n} łamigłówek
      many: Rozwiązania {n} łamigłówek
      other: Rozwiązania {n} łamigłówek
    contents: Spis treści
    page: "{page}"
    count: { one: "{n} łamigłówka", few: "{n} łamigłówki", many: "{n} łamigłówek", other: "{n} łamigłówek" }
    introduction: Wstęp
    afterword: Posłowie
    chapter: Rozdział {number}
    rules: "Zasady gry: {kind}"
    notation: Jak zapisujemy ruchy
    example: Przykład krok po kroku
    length: "{length}"
    at-most: "najwyżej {length}"
    hint-on: "Wskazówka: s. {page}"
    solution-on: "Rozwiązanie: s. {page}"
    puzzle-on: "Zadanie: s. {page}"
    hints: Wskazówki
    hints-are: Każda wskazówka to początek rozwiązania łamigłówki.
    ladder: Korzystaj ze wskazówek po kolei. Wszystkie dotyczą jednego rozwiązania i nigdy nie zdradzają całego.
    rungs:
      piece: "Pierwsza wskazówka: mała podpowiedź"
      aim: "Druga wskazówka: pierwszy cel"
      halfway: "Trzecia wskazówka: układ w połowie drogi"
    next-hint-on: "Dalej: s. {page}"
    no-hint: Za krótkie na wskazówkę.
    continued: "{id}, ciąg dalszy"
    notes: Notatki
    solved-in: Moje ruchy
    cut-outs: Gra do wycięcia
    signature: "Składka {number} z {count}"
  look:
    par: Par {number}
    par-note: par {number}
    out: meta
    leaving: Ostatni ruch, bez liczby, prowadzi aż poza planszę.
    how-to-play: Jak grać
    for-par: Gra o par
    par-is: Przy każdej łamigłówce podano par, czyli najmniejszą liczbę ruchów, która wystarcza. Każde rozwiązanie to wygrana, a wyniku równego par nie da się pobić.
    cut-outs: Graj w pamięci albo wytnij planszę i elementy z końca książki.
    worked: Oto ta sama łamigłówka rozwiązana krok po kroku. Każdy rysunek pokazuje planszę po danym ruchu.
    writing: Zapis ruchu
    which-way: w którą stronę
    how-far: o ile pól
    stuck: Gdy utkniesz
    hints-from: Wskazówki zaczynają się na s. {page}.
    solutions-from: Rozwiązania zaczynają się na s. {page}.
    scorecard: Twoje wyniki
    note-best: Wpisz swój rekord i zakreśl go, jeśli to par.
    tick: Zaznacz każdą rozwiązaną łamigłówkę.
    range: "Łamigłówki {first}–{last}"
    rungs:
      nudge: { name: Trop, aside: Resztę strony na razie zakryj. }
      aim: { name: Pierwszy cel, aside: Czemu służą pierwsze ruchy. }
      moves: { name: Na rozruch, aside: Tak zaczyna się wydrukowane rozwiązanie. }
      halfway: { name: W połowie drogi, aside: "Układ, do którego warto dążyć." }
    after: Każdy rysunek pokazuje, dokąd prowadzą jego ruchy.
    volume: Tom
    book: Tom {number}
    puzzles: { one: łamigłówka, few: łamigłówki, many: łamigłówek, other: łamigłówek }
    can-be-done: Rozwiązanie to tylko {length}. Znajdziesz je?
    my-moves: Moje ruchy
    under: Poniżej {number}
    just: Tylko {number}!
    answer: Rozwiązanie
    after-move: Tak wygląda plansza po ruchu {number}.
  cover:
    proof: "Wydruk próbny, nie do drukarni. {width} × {height}, grzbiet: {spine}. Liczba stron: {pages}."
    legend: "Czerwony: linia cięcia. Niebieski: zgięcia. Zielony: granica tekstu."
    barcode: Kod kreskowy
  worksheet:
    title: Łamigłówki
    key: "{title}: odpowiedzi"
    name: Imię i nazwisko
    date: Data
    task: Zapisz swoje ruchy.
    example: Przykład
    sheet: "Karta {letter}"
    lesson: "Lekcja {number}"
    hints: Wskazówki. Zagnij tę część do tyłu, dopóki nie będą potrzebne.
    first-moves: "Zacznij tak:"
  playset:
    title: "Gra do wycięcia: {name}"
    advice: Wydrukuj jednostronnie w rzeczywistym rozmiarze, naklej na karton i wytnij wzdłuż konturów.
    bound: Wytnij lub skopiuj tę stronę, naklej ją na karton i potnij wzdłuż konturów.
  cards:
    title: Karty
    solution: Rozwiązanie
    rules: Zasady gry
    moves: Ruchy
  calibration:
    title: Kalibracja drukarki
    front: >-
      Wydrukuj ten plik po obu stronach jednej kartki, w rzeczywistym rozmiarze i z ustawieniami,
      których użyjesz do kart. Potem przewróć kartkę jak stronę w książce.
    back: >-
      Jeśli ten tekst jest do góry nogami, wybierz drugą wartość ustawienia {flip}. Spójrz na kartkę
      pod światło i odczytaj w milimetrach, gdzie na każdej podziałce prześwituje krzyżyk. Podaj oba
      odczyty jako {offset}.
  diagram:
    start: Początek
    start-position: "{title}, pozycja początkowa. {goal} Plansza: {board}"
    position: "{title}. {goal} Plansza: {board}"
    position-after: "{title}, po ruchach {moves}. {goal} Plansza: {board}"
    step: "{title}, ruch {step} z {steps}. {explanation}"
    end: "{title}, po ostatnim ruchu: {caption}."
    steps: "{title}, krok po kroku: {moves}"
    stages: "{title}, etap po etapie. {aims}"
    goal: "Cel: {board}"
    placing: "Element {move}: {cell}"
    place: "Jego miejsce: {cell}."
  marks:
    highlighted: "Wyróżnione: {spots}."
    arrow: "Strzałka: {meaning}"
    barred: "Strzałka przerywana: {meaning}"
    label: "Podpis ({spot}): „{text}”."
    coordinates: "Pola mają nazwy od {first} w lewym górnym rogu do {last} w prawym dolnym."
    tried: "Wypróbowane ruchy: {moves}."
    refused: "Ruch {move} jest niemożliwy: {cause}."
    verdict:
      par: "Mieści się w par: jeszcze {length}."
      costs: "To o {length} więcej niż w najkrótszym rozwiązaniu."
      unproved: "Prowadzi do rozwiązania ({length}), ale nie wiadomo, czy najkrótszego."
      fits: To pasuje i łamigłówkę nadal da się dokończyć.
      dead-end: "Ślepa uliczka: stąd nie ma rozwiązania."
  player:
    hint: Pokaż jeden ruch
    speed: Tempo
    progress: Ruch {step} z {steps}
    show: Pokaż rozwiązanie
    hide: Ukryj rozwiązanie
    play: Odtwórz
    pause: Wstrzymaj
    first: Na początek
    previous: Poprzedni ruch
    next: Następny ruch
    last: Na koniec
    position: Wykonane ruchy
  graph:
    search:
      one: Podczas wyszukiwania napotkano {n} pozycję.
      few: Podczas wyszukiwania napotkano {n} pozycje.
      many: Podczas wyszukiwania napotkano {n} pozycji.
      other: Podczas wyszukiwania napotkano {n} pozycji.
    nearby:
      one: "Liczba napotkanych pozycji przekracza {most}. Oto te oddalone od rozwiązania najwyżej o {n} ruch (łącznie: {count})."
      few: "Liczba napotkanych pozycji przekracza {most}. Oto te oddalone od rozwiązania najwyżej o {n} ruchy (łącznie: {count})."
      many: "Liczba napotkanych pozycji przekracza {most}. Oto te oddalone od rozwiązania najwyżej o {n} ruchów (łącznie: {count})."
      other: "Liczba napotkanych pozycji przekracza {most}. Oto te oddalone od rozwiązania najwyżej o {n} ruchów (łącznie: {count})."
    only-start: Pokazano tylko pozycję początkową.
    opening:
      one: "Pozycje oddalone od początku najwyżej o {n} ruch (łącznie: {count})."
      few: "Pozycje oddalone od początku najwyżej o {n} ruchy (łącznie: {count})."
      many: "Pozycje oddalone od początku najwyżej o {n} ruchów (łącznie: {count})."
      other: "Pozycje oddalone od początku najwyżej o {n} ruchów (łącznie: {count})."
    axis: Ruchy od początku
    after: { one: "Po {n} ruchu", few: "Po {n} ruchach", many: "Po {n} ruchach", other: "Po {n} ruchach" }
    position: pozycja
    path: rozwiązanie
    goal: cel
  cell: wiersz {row}, kolumna {column}
  refused:
    edge: brzeg planszy
    wall: ściana ({cell})
    stale: ten ruch dotyczy innej pozycji
    overshoots: element wyszedłby poza krawędź planszy
  builder:
    taken: pole ({cell}) jest już zajęte
    off-board: pole ({cell}) leży poza planszą
    no-cells: część typu {role} musi mieć miejsce na planszy
    role: zadanie typu {kind} nie ma części `{role}`; jego części to {roles}
    setting: zadanie typu {kind} nie ma ustawienia `{key}`
    missing: na planszy nie ma takiej części
    size: liczba kolumn i wierszy planszy musi wynosić od 1 do {most}
    invalid: "{cause}"
    mid-game: ta pozycja nie może być początkiem zadania, ponieważ {cause}
    alternative: parametr celu to liczba od 1 do {most}
    one-cell: część typu {role} zajmuje jedno pole
    unfit: część typu {role} nie może mieć tej etykiety lub tych pól
    needed: łamigłówka potrzebuje wszystkich elementów; zamień ten element miejscami z innym
    too-small: plansza tej wielkości jest za mała na tę łamigłówkę; wybierz więcej kolumn lub wierszy
    invisible: ten tekst zawiera niewidoczny znak; usuń tekst i wpisz go ponownie
  sides: { top: u góry, right: z prawej, bottom: u dołu, left: z lewej }
  directions:
    up: w górę
    down: w dół
    left: w lewo
    right: w prawo
    key: "Kierunki: {u}\_góra, {d}\_dół, {l}\_lewo, {r}\_prawo."
  nouns:
    piece: samochód
    pieces: samochody
    long: ciężarówka
    target: samochód
    yours: twój samochód
    marked: samochód z kółkiem
  traffic:
    name: Korek uliczny
    rules: |-
      Twój samochód, ten z kółkiem, utknął w korku. Wyjedź nim przez przerwę w brzegu planszy, tam gdzie strzałka.
      Samochody i ciężarówki jeżdżą do przodu i do tyłu po wolnych polach i stają, gdzie chcesz. Przejazd dowolnej długości to jeden ruch. Nie skręcają, nie przesuwają się w bok i nie odrywają od ziemi, a z wyjazdu nie może skorzystać żaden inny samochód.
      Ustaw samochody jak na rysunku i spróbuj wyjechać w jak najmniejszej liczbie ruchów.
    brief: Wyjedź samochodem z kółkiem tam, gdzie wskazuje strzałka. Samochody jeżdżą tylko do przodu i do tyłu i nie skaczą. Przejazd dowolnej długości to jeden ruch.
    lead: Twój samochód to ten z kółkiem, zastawiony ze wszystkich stron. Rozsuń pozostałe, aż zdołasz wyjechać przez przerwę w murze.
    legend:
      target: { title: Twój samochód, text: ma kółko. }
      short: { title: Samochody, text: zajmują dwa pola. }
      long: { title: Ciężarówki, text: zajmują trzy pola. }
      exit: { title: Wyjazd, text: jest tylko dla ciebie. }
    three-rules: Trzy przepisy drogowe
    pictured:
      slide: { title: Zawsze prosto., text: "Do przodu lub do tyłu, i stajesz, gdzie chcesz. Każda odległość to jeden ruch." }
      sideways: { title: Nigdy w bok., text: Pojazd nie skręca. Cały czas trzyma się swojego wiersza lub kolumny. }
      jump: { title: Bez pchania i skoków., text: "To, co stoi na drodze, trzeba odsunąć osobnym ruchem." }
    worked: Korek rozładowany
    stuck: "Myśl od końca: sprawdź, co zagradza ci drogę, a potem, co blokuje tę przeszkodę."
    mover: pojazd
    cheer: Wyjedź z korka!
    challenge: "Do wyjazdu: {length}"
    tagline: Rozsuń samochody i wyjedź z korka!
    tip: Rada kierowcy
    note-moves: Wpisz literę i narysuj strzałkę.
    done: Udało się!
    all-clear: Droga wolna!
    walls: Zakreskowane pola to ściany.
    goal:
      one: Wyjedź samochodem {cars}, tym z kółkiem, tam, gdzie wskazuje strzałka.
      few: Wyjedź samochodami {cars}, tymi z kółkiem, tam, gdzie wskazuje strzałka.
      many: Wyjedź samochodami {cars}, tymi z kółkiem, tam, gdzie wskazuje strzałka.
      other: Wyjedź samochodami {cars}, tymi z kółkiem, tam, gdzie wskazuje strzałka.
    example:
      one: "{move} oznacza: {nouns.piece} {car} przesuwa się o {n} pole {direction}."
      few: "{move} oznacza: {nouns.piece} {car} przesuwa się o {n} pola {direction}."
      other: "{move} oznacza: {nouns.piece} {car} przesuwa się o {n} pól {direction}."
    leaving:
      classic: W ostatnim ruchu wyjazd liczy się jako dodatkowe pole.
      card: W ostatnim ruchu liczy się pola, aż cały samochód opuści planszę.
      edge: W ostatnim ruchu liczy się pola do wyjazdu.
    diagrams: Każdy rysunek pokazuje planszę przed ruchem, a przerywany kontur wskazuje, gdzie samochód się zatrzyma.
    car: "samochód\_{car}"
    lorry: "ciężarówka\_{car}"
    out:
      aim: "{Piece} wyjeżdża."
      done: Wyjeżdża.
      clear: "Droga wolna: jeden ruch i jesteś na zewnątrz."
      after: { one: "{Pieces} schodzi z toru i droga wolna.", other: "{Pieces} ustępują i droga wolna." }
      last: Na końcu ustępuje {other}. W drogę!
      open: "{Other} idzie {way} i droga stoi otworem."
    hints:
      reverses: "{Nouns.yours} musi się cofnąć, zanim się wydostanie."
      reverses-fully: Musisz się cofnąć aż do {edge}.
      enters: "{Pieces} jeszcze nie stoi na twoim torze, ale musi tam trafić."
      two-enter: "Najpierw będzie gorzej: {pieces} muszą stanąć na twoim torze."
      both-ways: "{Piece} musi pójść ze swojego miejsca i {way}, i {back}."
      reaches-edge: "{Piece} musi dotrzeć aż do {edge}."
      clears-at-edge: Nie wydostaniesz się, dopóki {piece} nie dotrze do {edge}.
      all-must-move: Tu nie ma gapiów. Wszystko musi się ruszyć.
      one-first-move: Z {count} możliwych pierwszych ruchów tylko jeden daje najkrótszą drogę.
      gives-back: Posuniesz się naprzód, a potem oddasz cały teren.
      blocks-again: "{Piece} schodzi z twojego toru, ale potem wraca."
      wrong-way: "{Pieces} idą najpierw {way}, a potem {back}."
      lone-blocker: "Na drodze stoi tylko {piece}, ale ustępuje dopiero w ruchu\_{move}."
      crosses: We właściwej chwili {piece} pokonuje całą planszę jednym ruchem.
      long-way: "{Piece} ma przed sobą długą drogę: aż do {edge}."
      order: Z {count} przeszkód najpierw ustępuje {piece}, a na końcu {other}.
    captions:
      start: { one: "Na drodze stoi {pieces}.", other: "Na drodze stoją {pieces}." }
      edge-forward: Podsuń się, a {other} pójdzie {next}.
      pull-forward: Ruszaj naprzód, a {other} przejdzie.
      edge-back: Cofnij się o pole, a {other} pójdzie {next}.
      pull-back: Cofnij się, a {other} przejdzie.
      enters: "{Piece} staje na twoim torze, a {other} ma miejsce."
      clears: "{Piece} idzie {way} i schodzi ci z drogi."
      freed:
        one: "{Pieces} ustępuje, a {piece} schodzi z toru."
        other: "{Pieces} ustępują, a {piece} schodzi z toru."
    not-square: Ta plansza ma szerokość {columns} i wysokość {rows}, więc sprawdź, czy nie brakuje wiersza lub kolumny.
    targets: "Cel: wszystkie samochody {cars} muszą wyjechać."
    wall-ahead: między samochodem {car} a wyjazdem stoi ściana
    car-ahead: samochód {blocker} stoi przed samochodem {car} na tym samym pasie i nigdy z niego nie zjedzie
    refused:
      gone: samochód {car} opuścił już planszę
      sideways: "{nouns.piece} {car} może jechać tylko {back} i {forward}"
      car: "{nouns.piece} {car} ({cell})"
      blocked: "{nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}"
      blocked-after:
        one: po {n} polu {nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}
        few: po {n} polach {nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}
        many: po {n} polach {nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}
        other: po {n} polach {nouns.piece} {car} trafia na przeszkodę, którą jest {blocker}
      notation: ruch to samochód, kierunek (u, d, l lub r) i liczba pól, np. bd1
      unknown: na tej planszy nie ma samochodu {car}
      too-far: "samochód {car} już wcześniej w całości opuszcza planszę (potrzebna liczba pól: {n})"
      no-distance: samochód musi przejechać co najmniej jedno pole
      no-target: "{nouns.yours} musi zostać na planszy; możesz za to wybrać inne miejsce"
      targets-apart: jest tylko jedno wyjście; wszystko, co ma się wydostać, musi stać z nim w jednej linii
      exit: "{nouns.yours} porusza się tylko {back} i {forward}, więc nie dotrze do tego wyjścia; najpierw zmień kierunek ustawienia albo wybierz inne wyjście"
  blocks:
    name: Przesuwane klocki
    rules: |-
      Doprowadź klocek z kółkiem na miejsce, które wskazuje cel. Nieważne, gdzie znajdą się pozostałe klocki.
      Klocki przesuwa się w górę, w dół, w lewo i w prawo. Nie wolno ich obracać ani zdejmować z planszy.
      Klocek staje, gdzie chcesz. Droga dowolnej długości to jeden ruch, także z zakrętami.
    brief: Doprowadź klocek z kółkiem na miejsce, które wskazuje cel. Klocków nie wolno obracać ani podnosić. Dowolna droga, także z zakrętami, to jeden ruch.
    lead: Klocek z kółkiem ma dokąd iść, a pozostałe stoją mu na drodze. Przesuwaj je po planszy, aż zdoła dotrzeć do celu.
    legend:
      target: { title: Twój klocek, text: ma kółko. }
      piece: { title: Pozostałe, text: mogą skończyć gdziekolwiek. }
      goal: { title: Cel, text: czeka na twój klocek. }
    three-rules: Trzy zasady gry
    pictured:
      slide: { title: W każdą stronę., text: "Przesuwasz klocek i stajesz, gdzie chcesz. Każda odległość to jeden ruch." }
      corner: { title: Także z zakrętami., text: "Dopóki przesuwasz ten sam klocek, to wciąż jeden ruch." }
      turn: { title: Bez obracania., text: Klocek leży płasko i jest zawsze zwrócony w tę samą stronę. }
    worked: Jedno zadanie krok po kroku
    stuck: Pilnuj wolnych pól. Duży klocek ruszy się dopiero wtedy, gdy zbierzesz je obok niego.
    mover: klocek
    cheer: Doprowadź kółko do celu!
    challenge: "Do celu: {length}"
    tagline: Przesuń klocki i znajdź drogę!
    tip: Dobra rada
    note-moves: Wpisz literę i narysuj strzałkę.
    done: Udało się!
    all-clear: Droga wolna!
    walls: Zakreskowane pola to ściany.
    frame: Cel jest zaznaczony ramką z kropek.
    places: Jeśli cel wskazuje kilka miejsc, trzeba zająć wszystkie.
    goal:
      one: Przesuń klocek {pieces}, ten z kółkiem, na miejsce, które wskazuje cel.
      few: Przesuń klocki {pieces}, te z kółkiem, na miejsca, które wskazuje cel.
      many: Przesuń klocki {pieces}, te z kółkiem, na miejsca, które wskazuje cel.
      other: Przesuń klocki {pieces}, te z kółkiem, na miejsca, które wskazuje cel.
    goal-by-shape: Przesuwaj klocki z kółkiem, aż zajmą miejsca, które wskazuje cel.
    by-shape: Miejsce bez litery w celu może zająć dowolny klocek o tym kształcie.
    linked: Części z tą samą literą to jeden klocek i przesuwają się razem.
    other-goals:
      one: Zadanie ma jeszcze jeden cel i wystarczy osiągnąć którykolwiek z nich.
      few: Zadanie ma jeszcze {n} cele i wystarczy osiągnąć którykolwiek.
      many: Zadanie ma jeszcze {n} celów i wystarczy osiągnąć którykolwiek.
      other: Zadanie ma jeszcze {n} celów i wystarczy osiągnąć którykolwiek.
    gates: Przez kropkowane pola może przejść tylko klocek z kółkiem.
    example: "{move} oznacza: przesuń klocek {piece} {path}."
    run:
      one: o {n} pole {direction}
      few: o {n} pola {direction}
      many: o {n} pól {direction}
      other: o {n} pól {direction}
    then: "{first}, potem {next}"
    diagrams: Każdy rysunek pokazuje planszę przed ruchem, a przerywany kontur wskazuje, gdzie klocek się zatrzyma.
    piece: "klocek\_{piece}"
    home:
      aim: Doprowadź {piece} na jego miejsce w celu.
      done: Dociera na swoje miejsce w celu.
      clear: Droga wolna i {piece} dociera do celu.
      after:
        one: "{Pieces} ustępuje, a {piece} dociera do celu."
        other: "{Pieces} ustępują, a {piece} dociera do celu."
      last: Na końcu ustępuje {other} i {piece} jest u celu.
      open: "{Other} idzie {way}, a {piece} dociera do celu."
    hints:
      detour: W pewnej chwili {piece} oddala się od celu.
      corner: We właściwej chwili {piece} pokonuje zakręt.
      sets-off: W swoim pierwszym ruchu {piece} idzie {way}.
    captions:
      start: { one: "Na celu leży {pieces}.", other: "Na celu leżą {pieces}." }
    shut-out: klocek {piece} nie dotarłby do celu nawet na pustej planszy
    refused:
      piece: klocek {piece} ({cell})
      gate: bramka ({cell}), dostępna tylko dla klocków należących do celu
      blocked: klocek {piece}, przesuwany {direction}, trafia na przeszkodę, którą jest {blocker}
      unknown: na tej planszy nie ma klocka {piece}
      notation: ruch to klocek i jego droga, czyli kierunki (u, d, l lub r) i liczby pól, np. fd1r1
      no-such-shape: żaden klocek nie ma kształtu tego celu
      only-shape: żaden inny klocek nie ma kształtu klocka {piece}; najpierw taki narysuj
      no-goal: łamigłówka zostałaby bez celu; najpierw wyznacz cel innemu klockowi
      goal-on-wall: cel klocka {piece} wypadłby na ścianie ({cell}); wybierz inne miejsce dla celu lub ściany
  tiles:
    name: Przesuwanka
    rules: |-
      Ułóż płytki w kolejności, którą pokazuje cel.
      Ruch polega na przesunięciu jednej płytki na sąsiednie puste pole. Płytek nie wolno wyjmować.
    brief: Ułóż płytki w kolejności, którą pokazuje cel. W każdym ruchu przesuń jedną płytkę na puste pole obok niej.
    lead: Płytki są pomieszane, a puste pole jest tylko jedno. Przesuwaj na nie po jednej płytce, aż wróci porządek.
    legend:
      tile: { title: Każda płytka, text: ma swoje miejsce w celu. }
      gap: { title: Puste pole, text: to całe wolne miejsce. }
    three-rules: Trzy zasady gry
    pictured:
      slide: { title: Na puste pole., text: Może na nie wejść każda sąsiednia płytka. Jedna płytka to jeden ruch. }
      diagonal: { title: Nigdy na ukos., text: Płytki przesuwa się tylko poziomo lub pionowo. }
      lift: { title: Bez podnoszenia., text: Płytka nie może przeskoczyć innej ani zamienić się z nią. }
    worked: Jedno zadanie krok po kroku
    stuck: Układaj po jednym wierszu lub kolumnie. Dwie ostatnie płytki wprowadzaj razem, jedną za drugą.
    mover: płytka
    cheer: Ułóż płytki po kolei!
    challenge: "Do celu: {length}"
    tagline: Każda płytka na swoje miejsce!
    tip: Dobra rada
    note-moves: Wpisz numer i narysuj strzałkę.
    done: Ułożone!
    all-clear: Już prawie!
    goal: Przesuwaj po jednej płytce na puste pole, aż plansza będzie wyglądać jak cel.
    goals:
      ordered: "Cel: po kolei, puste pole na końcu."
      blank-first: "Cel: puste pole, potem po kolei."
      spiral: "Cel: spirala w prawo."
      other: "Cel: {rows}."
    example: "{move} oznacza: przesuń płytkę {tile} {direction}."
    diagrams: Każdy rysunek pokazuje planszę przed ruchem.
    tile: "płytka\_{tile}"
    why:
      home: Na miejscu na stałe. Wolne pole zajmie {piece}.
      for-now: Na razie na miejscu. Wolne pole zajmie {piece}.
      nearer: Bliżej swojego miejsca. Wolne pole zajmie {piece}.
      aside: Ustępuje. Wolne pole zajmie {piece}.
    aim:
      row: Ułóż wiersz {number}.
      column: Ułóż kolumnę {number}.
      tile: "{Piece} trafia na stałe na miejsce."
      tiles: "{Pieces} trafiają na stałe na miejsca."
      nearer: "{Piece} zbliża się do swojego miejsca."
      aside: "{Piece} ustępuje, a wolne pole zajmie {other}."
      last: { one: "{Pieces} trafia na miejsce i gotowe.", other: "{Pieces} trafiają na miejsca i gotowe." }
      start: "Płytek nie na miejscu: {count}."
    hints:
      leaves-home: "{Piece} jest już na miejscu, ale odejdzie i wróci."
      first-away: Zacznij od oddalenia płytki od jej miejsca.
      direct: "Bez nadkładania drogi: każdy ruch może przybliżać płytkę do jej miejsca."
      detours:
        one: Tylko jeden ruch oddala płytkę od jej miejsca.
        other: W {count} ruchach płytka oddala się od swojego miejsca.
      farthest: "Najdalej ma {piece}: liczba pól do jej miejsca to {count}."
      first-home: Jako pierwsza na stałe trafia na miejsce {piece}.
      last: Ostatni ruch wykonuje {piece}.
    no-passing: w jednym rzędzie żadna płytka nie może minąć innej
    parity: >-
      każdy ruch zamienia zawartość dwóch pól i przesuwa puste pole o jedno miejsce, więc liczba
      zamian porządkujących tę planszę ({swaps}) i odległość pustego pola od jego miejsca ({cells})
      musiałyby być obie parzyste albo obie nieparzyste
    swap-two: Po zamianie dowolnych dwóch płytek zadanie miałoby rozwiązanie, więc sprawdź, czy dwóch nie wpisano odwrotnie.
    other-goal: "Zadanie ma rozwiązanie dla innego typowego celu: użyj `goal: {goal}` lub `{setting}`."
    refused:
      notation: ruch to płytka i jej kierunek (u, d, l lub r), np. 5d
      far: płytka {tile} nie sąsiaduje z pustym polem
      direction: płytkę {tile} można przesunąć tylko {direction}, na puste pole
      unknown: na tej planszy nie ma płytki {tile}
  planks:
    name: Przeprawa przez rzekę
    rules: |-
      Przeprowadź wędrowca przez rzekę do pniaka z flagą. Wędrowiec może chodzić tylko po deskach.
      Może podnieść deskę, która dotyka jego pniaka, nieść jedną naraz i położyć ją między swoim pniakiem a innym, wzdłuż wiersza lub kolumny. Deska musi dokładnie pasować i nie może przechodzić nad pniakiem ani krzyżować się z inną deską. Każde przełożenie deski to jeden ruch, bez względu na długość drogi.
    lead: Wędrowiec chce przejść przez rzekę, ale desek nie starczy na most. Przenoś je z pniaka na pniak, aż zdoła dojść do flagi.
    legend:
      hiker: { title: Wędrowiec, text: chodzi tylko po deskach. }
      plank: { title: Deski, text: nosi się po jednej. }
      stump: { title: Pniaki, text: podtrzymują deski. }
      flag: { title: Flaga, text: to jego cel. }
    three-rules: Trzy zasady na rzece
    pictured:
      fit: { title: Z pniaka na pniak., text: "Każde przełożenie deski to jeden ruch, bez względu na długość drogi." }
      length: { title: Musi pasować dokładnie., text: Za długa deska nie jest lepsza od za krótkiej. }
      cross: { title: Nigdy na krzyż., text: Deska nie może przechodzić nad inną deską ani nad pniakiem. }
    worked: Jedna rzeka krok po kroku
    stuck: "Myśl od końca: która deska sięgnie do flagi i jak ją tam przenieść?"
    mover: deska
    cheer: Doprowadź wędrowca do flagi!
    challenge: "Do flagi: {length}"
    tagline: Deska po desce na drugi brzeg!
    tip: Rada przewodnika
    note-moves: Zapisz, skąd i dokąd wędruje każda deska.
    done: Udało się!
    all-clear: Już prawie!
    brief: Doprowadź wędrowca do flagi, idąc tylko po deskach. Może on nieść jedną deskę naraz i położyć ją poziomo lub pionowo tam, gdzie dokładnie pasuje, ale nie nad pniakiem ani nad inną deską.
    goal: Doprowadź wędrowca do flagi na pniaku {stump}. Wędrowiec nosi po jednej desce i kładzie ją tam, gdzie dokładnie pasuje.
    relocate: "{move} oznacza: weź deskę {from} i połóż ją w miejscu {to}."
    walk: "{move} oznacza: przejdź na pniak {stump}."
    lift: "{move} oznacza: podnieś deskę {plank}."
    lay: "{move} oznacza: połóż deskę w miejscu {plank}."
    diagrams: Każdy rysunek pokazuje rzekę przed ruchem. Kropki oznaczają drogę wędrowca, a przerywany kontur wskazuje, gdzie trafi deska.
    plank: "deska\_{plank}"
    hiker-on: "Wędrowiec stoi na pniaku\_{stump}."
    hiker-carries: "Wędrowiec stoi na pniaku\_{stump} i niesie deskę."
    why:
      bridge: "Most, by przenieść deskę\_{plank} (ruch\_{move})."
      along: "Wędrowiec przejdzie po niej i zabierze ją (ruch\_{move})."
      step: "Wędrowiec przejdzie po niej (ruch\_{move})."
      waits: "Stąd zostanie zabrana dalej (ruch\_{move})."
      room: "Zwalnia miejsce na deskę\_{plank} (ruch\_{move})."
      hands: "Zwalnia ręce, by wziąć deskę\_{plank} (ruch\_{move})."
      walk: "Prowadzi wędrowca tam, gdzie zaczyna się ruch\_{move}."
      lift: "Ta deska jest potrzebna w miejscu {plank} (ruch\_{move})."
      way: Część drogi do flagi.
      last: Dopełnia drogę do flagi.
    aim:
      plank: "Przez {place} dojdziesz do deski\_{plank}."
      stump: "Przez {place} dojdziesz do pniaka\_{stump}."
      back: "Przez {place} wrócisz na pniak\_{stump}."
      lift: "Podnieś deskę\_{plank}."
      walk: "Przejdź na pniak\_{stump}."
      last: Deska w miejscu {plank} otwiera drogę do flagi.
      lay: Połóż deskę w miejscu {plank}.
      flag: Przejdź do flagi.
    hints:
      must-use: "Bez pniaka\_{stump} nie da się przejść."
      must-lay: Prędzej czy później deska musi leżeć w miejscu {plank}.
      refilled: Z miejsca {plank} deska znika, a później znów tam jakaś leży.
      run: W pewnej chwili {piece} wędruje {count} razy z rzędu.
      finisher: Ostatnia kładziona deska to na początku {piece}.
      last-place: Ostatnia deska trafia w miejsce {plank}.
      walk: Żadnej deski nie trzeba ruszać.
    no-route: deski tych długości nie doprowadzą do celu, jakkolwiek by je ułożyć
    refused:
      no-stump: w punkcie {peg} nie ma pniaka
      one-stump: deska {plank} musi łączyć dwa różne pniaki
      slanted: deska {plank} nie leży wzdłuż wiersza ani kolumny
      over-stump: deska {plank} przechodziłaby nad pniakiem
      empty-handed: wędrowiec nie niesie deski
      out-of-reach: wędrowiec nie może przejść z pniaka {stump} do deski {plank}
      cannot-carry: wędrowiec nie może donieść deski do żadnego końca odcinka {plank}
      no-plank: w miejscu {plank} nie ma deski
      not-beside: wędrowiec stoi na pniaku {stump}, a nie na końcu odcinka {plank}
      no-way: żadna deska nie prowadzi z {from} do {to}
      hands-full: wędrowiec już niesie deskę
      misfit: deska o długości {length} nie pasuje do odcinka {plank} o długości {needed}
      crossing: deska w miejscu {plank} krzyżowałaby się z deską {other}
      taken: w miejscu {plank} leży już deska
      notation: ruch to deska i jej nowe miejsce, np. {relocation}, albo przejście, podniesienie lub położenie deski, np. {steps}
      not-a-peg: "`{word}` nie jest nazwą jednego punktu, taką jak {example}"
      not-a-plank: "`{word}` nie oznacza dwóch końców deski, jak np. {example}"
      no-toy-peg: w oryginalnej grze nie ma punktu `{peg}`; są punkty od 1 do 9 i od A do Z
      no-peg: na planszy z punktami od a1 do {last} nie ma punktu `{peg}`
      stump-in-use: na tym pniaku ({cell}) jest wędrowiec, flaga lub deska; najpierw go zwolnij
      marker-needed: wędrowiec i flaga muszą zostać na planszy; możesz przenieść je na inne punkty
      misplaced: "{cause}; wybierz inne miejsce albo usuń przeszkodę"
  edges:
    name: Pasujące krawędzie
    rules: |-
      Wypełnij ramkę luźnymi elementami tak, aby wszędzie, gdzie stykają się dwa elementy, ich krawędzie do siebie pasowały.
      Przy każdej łamigłówce podano, które krawędzie do siebie pasują i czy elementy wolno obracać. Jeśli ramka ma własne oznaczenia krawędzi lub wypustki, sąsiednie elementy muszą pasować także do nich.
    brief: Ułóż elementy w ramce tak, aby stykające się krawędzie do siebie pasowały. Wpisz nazwę każdego elementu w jego miejsce.
    lead: Każdy element ma swoje miejsce w ramce, ale zdradzą je tylko krawędzie. Ułóż elementy tak, aby każdy pasował do wszystkich sąsiadów.
    legend:
      frame: { title: Ramka, text: mieści wszystkie elementy. }
      piece: { title: Każdy element, text: kładzie się tylko raz. }
    three-rules: Trzy zasady gry
    pictured:
      match: { title: Krawędzie muszą pasować., text: "Tam, gdzie stykają się dwa elementy, ich krawędzie tworzą parę." }
      mismatch: { title: Prawie to za mało., text: "Jeśli choć jedna krawędź nie pasuje, element ma inne miejsce." }
      turn: { title: "Obracaj, gdy wolno.", text: "Element można obrócić tylko wtedy, gdy zadanie na to pozwala." }
    worked: Jedna ramka krok po kroku
    stuck: Poszukaj krawędzi, którą ma niewiele elementów. Pasuje do niej mało innych, więc zacznij od niej.
    mover: element
    cheer: Dopasuj wszystkie krawędzie!
    challenge: Ułóż {length}
    tagline: Znajdź miejsce dla każdego elementu!
    tip: Dobra rada
    note-moves: Wpisz nazwę każdego elementu w jego miejsce.
    done: Wszystko pasuje!
    all-clear: Już prawie!
    goal:
      same: Wypełnij ramkę tak, aby stykające się krawędzie były jednakowe.
      opposite: Wypełnij ramkę tak, aby stykające się krawędzie się dopełniały, jak {edge} i {mate}.
      tabs: Wypełnij ramkę tak, aby każda wypustka trafiła we wcięcie.
    halves: "{edge} to połówka „{half}”, a {mate} to połówka „{other}”."
    rim: Krawędź przy brzegu musi zgadzać się z tym, co napisano obok niej.
    turns:
      none: Elementów nie wolno obracać.
      together: Wszystkie elementy muszą być zwrócone w tę samą stronę.
      free: Elementy wolno obracać.
    order: Elementy podano wiersz po wierszu, od lewego górnego rogu.
    diagrams: Na każdym rysunku przybywa jeden.
    example:
      one: "{move} oznacza: element {piece} po ćwierćobrocie w prawo."
      few: "{move} oznacza: element {piece} po {n} ćwierćobrotach w prawo."
      many: "{move} oznacza: element {piece} po {n} ćwierćobrotach w prawo."
      other: "{move} oznacza: element {piece} po {n} ćwierćobrotach w prawo."
    unturned: "{move} oznacza: połóż element {piece} bez obracania."
    marker: Mały trójkąt wskazuje pierwotną górę elementu.
    choice:
      one: Żaden inny wolny element tu nie pasuje.
      other: Jeden z {n} wolnych elementów, które tu pasują.
    aim: W wierszu {row} ułóż {pieces} w pasującej kolejności.
    first: "Miejsce elementu {piece}: {cell}."
    next: Dołóż po kolei {pieces}.
    hints:
      middle: "{Piece} może leżeć na samym środku."
      corners: W rogach wypróbuj {pieces}.
      left: Przy lewym brzegu wypróbuj {pieces}.
      unturned: { one: "{Pieces} nie wymaga obracania.", other: "{Pieces} nie wymagają obracania." }
      beside: "{Piece} i {other} mogą leżeć obok siebie, w tej kolejności."
      above: "{Piece} może leżeć wyżej, a {other} tuż pod nim."
      last: Zostaw {piece} na prawy dolny róg.
    halfway: "Pierwsza połowa, wiersz po wierszu: {moves}."
    exhausted: przy każdym ułożeniu elementów jakieś krawędzie do siebie nie pasują
    unbalanced: krawędzi nie da się połączyć w pary
    knobs: "Nie licząc tych, których wymaga brzeg, elementy muszą mieć tyle samo wypustek co wcięć. Wypustki: {out}, wcięcia: {in}."
    uneven: "Krawędzie `{edge}` do połączenia w pary: {count}. Pasujące do nich krawędzie `{mate}`: {mates}."
    odd: "Krawędzie `{edge}` pasują do siebie, ale do połączenia w pary jest ich nieparzysta liczba: {count}."
    rim-short: Brzeg wymaga o {n} więcej krawędzi `{edge}`, niż mają elementy.
    border-full: "Krawędzie bez pary: {edges}. Miejsca przy brzegu: tylko {places}."
    changes:
      one: "Zadanie miałoby rozwiązanie po takiej zmianie jednej krawędzi:"
      few: "Zadanie miałoby rozwiązanie po dowolnej z {n} zmian jednej krawędzi:"
      many: "Zadanie miałoby rozwiązanie po dowolnej z {n} zmian jednej krawędzi:"
      other: "Zadanie miałoby rozwiązanie po dowolnej z {n} zmian jednej krawędzi:"
    change: "Element {piece}, krawędź {side}: `{to}` zamiast `{from}`."
    change-rim: "Brzeg {side}, krawędź {place}: `{to}` zamiast `{from}`."
    more-changes: I jeszcze {n}.
    no-change: Żadna zmiana jednej krawędzi nie sprawi, że zadanie będzie miało rozwiązanie.
    changes-cut-short: Sprawdzenie wszystkich zmian jednej krawędzi trwałoby zbyt długo, więc część pominięto.
    refused:
      notation: "po znaku @ podaje się liczbę ćwierćobrotów w prawo: 1, 2 lub 3"
      placed: element {piece} jest już w ramce
      turned: elementów tej łamigłówki nie wolno obracać
      facing: wszystkie elementy muszą być zwrócone w tę samą stronę
      piece: element {piece}
      rim: brzeg
      mismatch: element {piece} ({cell}) ma {side} krawędź `{edge}`, a {other} wymaga tam `{wanted}`
      misfit: element {piece} ({cell}) i {other} nie pasują do siebie {side}
      unknown: nie ma elementu {piece}
      order: ramkę wypełnia się wiersz po wierszu, więc następny element trafia na kolejne pole ({cell})
      no-opposite: krawędź `{edge}` nie ma przeciwieństwa; zmień ją np. na 3 lub -3
      no-knobs: krawędź `{edge}` nie składa się z wypustek i wcięć; zmień ją na 0, jeśli jest gładka, albo na najwyżej {most} liter, gdzie o to wypustka, a i to wcięcie
      four-edges: element {piece} musi mieć cztery krawędzie; wpisz górną, prawą, dolną i lewą, oddzielone spacjami
      rim-length: ta strona brzegu ma długość {length}; wpisz po jednej krawędzi dla każdego pola albo jedną dla wszystkich
