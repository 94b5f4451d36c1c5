# Simplified Chinese, model-translated.

words:
  language: zh
  level: 第{id}关
  author: 作者：{author}
  traditional: 传统谜题
  played: 走完 {moves} 之后。
  page: "{page} / {pages}"
  solutions: 答案
  solved: 完成
  unfinished: 尚未完成
  goal: 目标
  nth-solution: 解法{number}
  play-online: 在线试玩
  placing: 拼块{move}
  underlines: 每一步下方横线的颜色与所移动的棋子相同。
  packs:
    starter: 入门题集
    blocks: 滑块谜题
    tiles: 数字华容道
    planks: 搭桥过河
    edges: 对边拼图
    classics: 经典谜题
    junior: 儿童题集
    deck: 汽车华容道卡组
    klotski: 华容道题集
    sampler: 各类谜题选
  difficulty:
    beginner: 初级
    intermediate: 中级
    advanced: 高级
    expert: 专家
    grand-master: 大师
  lengths:
    moves: "{n}步"
    slides: "{n}次滑动"
    steps: "{n}小步"
    pieces: "{n}块"
  answer:
    shortest: 最短解法：{length}。
    solution: 一种解法：{length}。
    placed: 解法：共需放置{n}块。
    unproved: "这未必是最短解法；最短解法至少需要{length}。"
    already-solved: 已经完成。
    unfinished: 经过{length}仍未完成。
    unsolvable: 无解：{reason}。
    stuck: 走完这些步之后的局面无解：{reason}。
    exhausted:
      one: 没有任何一步可走
      other: 能走到的{n}种局面已全部试过
    all-tried: 能走到的局面已全部试过
    out-of-time: 搜索超时。如果有解，至少需要{length}。
    out-of-memory: 搜索时内存不足。如果有解，至少需要{length}。
    out-of-depth: 搜索已达深度上限。如果有解，至少需要{length}。
    cancelled: 搜索已中止。如果有解，至少需要{length}。
    undecided:
      time: 搜索超时。
      memory: 搜索时内存不足。
      depth: 搜索已达深度上限。
      cancelled: 搜索已中止。
    count:
      one: 这是唯一的解法。
      other: 共有{n}种解法，各边拼出的不同图案有{distinct}种。
    count-at-least: 达到上限前已找到{n}种解法，其中各边拼出的不同图案有{distinct}种。
    countless: "解法多得无法计数，超过10¹⁹种，其中已找到的不同图案有{distinct}种。"
    count-shown: 此处列出{n}种。
    next:
      one: 下一步：
      other: 接下来的{n}步：
    other: 解法{number}：
  check:
    valid: 有效的 {kind} 关卡。
    illegal: 第{number}步 `{move}` 不合规则：{cause}。
    unfinished: 每一步都符合规则，但经过{length}仍未完成。
    remaining: 从这里起还需要{length}。
    placed: 完成：所有拼块都吻合。
    longer: 用{length}完成，比最短解法（{shortest}）多{more}。
    shortest: 用{length}完成，这就是最短解法。
    unproved: 用{length}完成，但尚不确定是否为最短解法。
    bound: 任何解法都至少需要{length}。
    beaten: 用{length}完成，但存在只需{shorter}的解法。
  explain:
    room: 给{piece}腾出位置（第{move}步）。
    room-next: 给{piece}腾出位置。
    past: 赶在{piece}挡路之前通过（第{move}步）。
    again: 之后还要再动（第{move}步）。
    spare: 后面没有哪一步需要这一步。
    open: 这一步的作用要到后面的步骤才能看出。
    solves: 完成谜题。
    both: "{first}{second}"
    aim:
      onward: 把{piece}{way}移
      for: "{task}，好让{piece}{way}走。"
      alone: "{task}。"
      move: 移动{piece}。
    ways:
      up: 向上
      down: 向下
      left: 向左
      right: 向右
      both: "{first}、{second}"
    watch: 留意{piece}：它要走{n}步。
    halfway: 走到一半时，棋盘是这样的。
    stages: 每幅图都是该阶段的最后一步，走完这一步就达成了该阶段的目标。
  hints:
    stay: "{pieces}可以留在原地不动。"
    scenery: "{pieces}只是摆设，完全不用动。"
    few: 只要挪开{pieces}就够了。
    returns: "{pieces}会先离开原位，之后再回来。"
    restless: "{piece}来回奔忙：先{way}，再{back}，然后又{way}。"
    once: 哪一个都不必动两次。
    once-but: 除了{target}，其余的都不必动两次。
    waits: 沉住气：{target}可以等到最后一步再动。
    late: 不用急：{target}可以等到第{move}步再动。
    leads: 不必等待，第一步就可以动{target}。
    only-mover: 一开始，只有{piece}能动。
    all-move: 在我们的解法里，没有一个是不动的。
    opens: 不妨从{piece}开始。
    closes: 倒数第二步动的是{piece}。
    edge: { top: 最上边, right: 最右边, bottom: 最下边, left: 最左边 }
  captions:
    start: 开局。
    shift: 挪开{pieces}，让{piece}{way}走。
    once: "{piece}{way}之后，{other}就能{next}。"
    aside: "{piece}让开，{other}便能{next}走。"
    back: "{piece}{way}退回，让{other}通过。"
    room: "{piece}{way}移，给{target}腾出位置。"
    past: "{piece}赶在{other}挡路之前通过。"
    follow: "{piece}{way}移，{other}便能跟上。"
    takes: "{piece}移进{other}让出的位置。"
  opener:
    par: { range: "这些题需要{least}至{length}。", same: "这里每道题都需要{length}。" }
    printed: { range: "我们的解法用了{least}至{length}。", same: "我们的每个解法都用了{length}。" }
    pieces: { range: "这些题各有{least}至{length}。", same: "这里每道题都有{length}。" }
    share:
      first: { one: "{total}道题中有一道", other: "{total}道题中有{count}道" }
      next: { one: 本章有一道题, other: "本章有{count}道题" }
      all: 每一道题
    reverses: "{share}，不退到起点后面就出不去。"
    all-move: "{share}，我们的解法会动用棋盘上的全部棋子。"
    detour: "{share}，我们的解法会让带圆环的滑块一度远离目标。"
    leaves-home: "{share}，我们的解法会挪动已经就位的方块。"
    direct: "{share}，每一步都能让一个方块离目标位置更近。"
    refilled: "{share}，我们的解法会把木板搭回开局时有木板的地方。"
  lists: { pair: "{first}和{rest}", more: "{first}、{rest}" }
  numbers: { "2": 两, "3": 三, "4": 四, "5": 五, "6": 六, "7": 七, "8": 八, "9": 九, "10": 十, "11": 十一,
    "12": 十二, "13": 十三, "14": 十四, "15": 十五, "16": 十六, "17": 十七, "18": 十八, "19": 十九, "20": 二十 }
  book:
    title: 益智谜题
    subtitle: "{n}道谜题"
    key-subtitle: "{n}道谜题的答案"
    contents: 目录
    page: "{page}"
    count: "{n}题"
    introduction: 前言
    afterword: 后记
    chapter: 第{number}章
    rules: 玩法：{kind}
    notation: 走法的记法
    example: 例题分步讲解
    length: "{length}"
    at-most: "至多{length}"
    hint-on: 提示：第{page}页
    solution-on: 答案：第{page}页
    puzzle-on: 题目：第{page}页
    hints: 提示
    hints-are: 每条提示都是该题解法的开头。
    ladder: 请逐条查看提示。它们都依据同一种解法，但不会给出完整答案。
    rungs:
      piece: 提示一：一点启发
      aim: 提示二：第一个目标
      halfway: 提示三：走到一半时的局面
    next-hint-on: 下一条：第{page}页
    no-hint: 解法太短，不设提示。
    continued: "{id}（续）"
    notes: 笔记
    solved-in: 我的步数
    cut-outs: 手工纸模
    signature: "第 {number} 帖，共 {count} 帖"
  look:
    par: 标准{number}步
    par-note: 标准{number}步
    out: 出
    leaving: 最后一步不写数字，表示一直移到棋盘外。
    how-to-play: 玩法
    for-par: 挑战标准步数
    par-is: 每道题都标有标准步数，也就是解开它最少需要的步数。只要解开就算成功，达到标准步数就是最好的成绩。
    cut-outs: 可以在心里推演，也可以剪下书后的棋盘和棋子来玩。
    worked: 下面一步一步解开这道题。每幅图画的是走完这一步后的局面。
    writing: 怎样记一步
    which-way: 方向
    how-far: 格数
    stuck: 卡住了怎么办
    hints-from: 提示从第{page}页开始。
    solutions-from: 答案从第{page}页开始。
    scorecard: 成绩表
    note-best: 记下最好成绩，达到标准步数就画个圈。
    tick: 每解开一题就打一个勾。
    range: 第{first}–{last}题
    rungs:
      nudge: { name: 小提示, aside: 先把本页其余部分遮住。 }
      aim: { name: 第一个目标, aside: 开头几步是为了什么。 }
      moves: { name: 开头几步, aside: 书中答案是这样开始的。 }
      halfway: { name: 走到一半, aside: 朝这个局面努力。 }
    after: 每幅图画的是走完这几步后的局面。
    volume: 卷
    book: 第{number}册
    puzzles: 道题
    can-be-done: 只要{length}就能完成。你能找到吗？
    my-moves: 我的走法
    under: 少于{number}步
    just: 只用{number}步！
    answer: 答案
    after-move: 走完第{number}步后是这样的。
  cover:
    proof: 校样，请勿付印。{width} × {height}，书脊厚{spine}。页数：{pages}。
    legend: 红色：裁切线。蓝色：折线。绿色：文字请勿超出。
    barcode: 条形码
  worksheet:
    title: 益智谜题
    key: "{title}：答案"
    name: 姓名
    date: 日期
    task: 把你的走法写下来。
    example: 示例
    sheet: "{letter} 卷"
    lesson: "第{number}课"
    hints: 提示。先把这一部分折到背面，需要时再看。
    first-moves: "可以这样开始："
  playset:
    title: 手工纸模：{name}
    advice: 按实际大小单面打印，贴在卡纸上，再沿轮廓线剪下。
    bound: 剪下或复印本页，贴在卡纸上，再沿轮廓线剪开。
  cards:
    title: 题卡
    solution: 答案
    rules: 玩法
    moves: 走法
  calibration:
    title: 打印机校准
    front: 请使用打印题卡时的设置，按实际大小把本文件双面打印在一张纸上，然后像翻书一样把纸翻过来。
    back: 如果这段文字上下颠倒，请把 {flip} 改为另一个值。把纸对着光，读出十字透在两条标尺上的位置（单位为毫米），再按 {offset} 的格式填入这两个读数。
  diagram:
    start: 开始
    start-position: "{title}，初始局面。{goal}棋盘：{board}"
    position: "{title}。{goal}棋盘：{board}"
    position-after: "{title}，走完 {moves} 之后。{goal}棋盘：{board}"
    step: "{title}，第{step}步，共{steps}步。{explanation}"
    end: "{title}，走完最后一步：{caption}。"
    steps: "{title}，分步演示：{moves}"
    stages: "{title}，分阶段讲解。{aims}"
    goal: "目标：{board}"
    placing: "拼块{move}：{cell}"
    place: "放在{cell}。"
  marks:
    highlighted: "突出显示：{spots}。"
    arrow: "箭头：{meaning}"
    barred: "虚线箭头：{meaning}"
    label: "{spot}处的标注：“{text}”。"
    coordinates: "格子的名称从左上角的{first}到右下角的{last}。"
    tried: "试走：{moves}。"
    refused: "{move}走不了：{cause}。"
    verdict:
      par: "仍是标准步数：还要{length}。"
      costs: "比最短解法多{length}。"
      unproved: 这样走可以用{length}完成，但不知道是不是最短解法。
      fits: 放得上，而且这道题仍然可以完成。
      dead-end: 死路：从这里开始无解。
  player:
    hint: 显示一步
    speed: 速度
    progress: 第{step}步，共{steps}步
    show: 显示答案
    hide: 隐藏答案
    play: 播放
    pause: 暂停
    first: 回到开头
    previous: 上一步
    next: 下一步
    last: 跳到结尾
    position: 已走步数
  graph:
    search: 搜索共遇到{n}种局面。
    nearby: 搜索遇到的局面超过{most}种。这里是与解法相距不超过{n}步的{count}种。
    only-start: 此处只有初始局面。
    opening: 从初始局面起{n}步以内的{count}种局面。
    axis: 距初始局面的步数
    after: "{n}步之后"
    position: 局面
    path: 解法
    goal: 目标
  cell: 第{row}行第{column}列
  refused:
    edge: 棋盘的边框
    wall: "{cell}的墙"
    stale: 这一步属于另一个局面
    overshoots: 棋子会越出棋盘的边缘
  builder:
    taken: "{cell}已被占用"
    off-board: "{cell}不在棋盘上"
    no-cells: "{role} 部件必须在棋盘上有一个位置"
    role: "{kind} 关卡没有 `{role}` 部件；它的部件有 {roles}"
    setting: "{kind} 关卡没有 `{key}` 这项设置"
    missing: 棋盘上没有这个部件
    size: 棋盘的行数和列数须在1到{most}之间
    invalid: "{cause}"
    mid-game: 这个局面不能作为关卡的初始局面，因为{cause}
    alternative: 目标的附加参数须是1到{most}之间的数
    one-cell: "{role} 部件只占一格"
    unfit: "{role} 部件不能使用这个标号或这些格子"
    needed: 这道题的每一块都不能少；可以把它与另一块交换
    too-small: 这个尺寸的棋盘太小了；请增加行数或列数
    invisible: 这段文字含有不可见字符；请删除后重新输入
  sides: { top: 上, right: 右, bottom: 下, left: 左 }
  directions:
    up: 向上
    down: 向下
    left: 向左
    right: 向右
    key: "方向：{u}\_上，{d}\_下，{l}\_左，{r}\_右。"
  nouns:
    piece: 车
    pieces: 车
    long: 卡车
    target: 车
    yours: 你的车
    marked: 带圆环的车
  traffic:
    name: 汽车华容道
    rules: |-
      你的车（带圆环的那辆）被堵住了。请把它从箭头所指的边框缺口开出去。
      小汽车和卡车可以沿空格前后滑动，想停在哪里都行；不论滑多远，都只算一步。它们不能转弯、横移或离开地面。其他车辆都不能驶出出口。
      照图摆好车辆，试着用最少的步数把车开出去。
    brief: 把带圆环的车从箭头处开出去。车只能前后滑动，不能跳过别的车。不论滑多远，都只算一步。
    lead: 带圆环的那辆是你的车，它被团团围住了。把别的车挪开，直到你能从围墙的缺口开出去。
    legend:
      target: { title: 你的车, text: 带有圆环。 }
      short: { title: 小汽车, text: 占两格。 }
      long: { title: 卡车, text: 占三格。 }
      exit: { title: 出口, text: 只供你的车使用。 }
    three-rules: 三条交通规则
    pictured:
      slide: { title: 沿直线滑动。, text: 可进可退，想停就停。不论多远，都算一步。 }
      sideways: { title: 不能横移。, text: 车辆不能转弯，始终留在自己的那一行或那一列。 }
      jump: { title: 不能推，不能跳。, text: 有东西挡路，就得单独用一步把它挪开。 }
    worked: 一道例题，从头解到尾
    stuck: 倒着想：先看是什么挡住了{nouns.yours}，再看又是什么挡住了它。
    mover: 哪辆车
    cheer: 把你的车开出去！
    challenge: 用{length}开出去
    tagline: 挪开车辆，冲出重围！
    tip: 司机的窍门
    note-moves: 写下字母，再画一个箭头。
    done: 我出来啦！
    all-clear: 畅通无阻！
    walls: 画有斜线的格子是墙。
    goal: 把带圆环的{cars}车从箭头处开出去。
    example: "{move} 表示：把{car}{nouns.piece}{direction}滑动{n}格。"
    leaving:
      classic: 最后一步中，出口也算一格。
      card: 最后一步的格数算到整辆车驶出为止。
      edge: 最后一步的格数算到出口为止。
    diagrams: 每幅图都是走这一步之前的棋盘，虚线框表示车停下的位置。
    car: "{car}车"
    lorry: "{car}卡车"
    out:
      aim: 把{piece}开出去。
      done: 开出出口。
      clear: 道路已通，一步就能出去。
      after: "{pieces}让开通道，你就出去了。"
      last: "{other}最后让开，开出去吧。"
      open: "{other}{way}移，出路就通了。"
    hints:
      reverses: "{nouns.yours}必须先后退，才能出去。"
      reverses-fully: 你必须一直退到{edge}。
      enters: "{pieces}现在不在你的通道上，但它必须进来。"
      two-enter: 先难后易：{pieces}都必须进入你的通道。
      both-ways: 从现在的位置算起，{piece}既要{way}，也要{back}。
      reaches-edge: "{piece}必须一直走到{edge}。"
      clears-at-edge: "{piece}不到{edge}，你就出不去。"
      all-must-move: 这里没有旁观者，每一个都必须动。
      one-first-move: 第一步有{count}种走法，只有一种能做到步数最少。
      gives-back: 你会先前进，再全部退回去。
      blocks-again: "{piece}会离开你的通道，之后又回来。"
      wrong-way: "{pieces}都是先{way}，再{back}。"
      lone-blocker: 挡路的只有{piece}，但它到第{move}步才让开。
      crosses: 时机一到，{piece}会一步穿过整个棋盘。
      long-way: "{piece}路途遥远，要一直走到{edge}。"
      order: 挡路的{count}个当中，{piece}最先让开，{other}最后让开。
    captions:
      start: "{pieces}挡住了你的路。"
      edge-forward: 前进一格，让{other}{next}走。
      pull-forward: 向前移，给{other}让路。
      edge-back: 后退一格，让{other}{next}走。
      pull-back: 向后退，让{other}通过。
      enters: "{piece}进入你的通道，给{other}腾出位置。"
      clears: "{piece}{way}移，不再挡路。"
      freed: 挪开{pieces}，{piece}就能离开通道。
    not-square: 这个棋盘宽{columns}格、高{rows}格，请检查是否漏了一行或一列。
    targets: 目标：{cars}车都要开出去。
    wall-ahead: "{car}车和出口之间有一堵墙"
    car-ahead: "{blocker}车在同一车道上挡在{car}车前面，而且永远无法离开这条车道"
    refused:
      gone: "{car}车已经离开棋盘"
      sideways: "{car}{nouns.piece}只能{back}或{forward}移动"
      car: "{cell}的{car}{nouns.piece}"
      blocked: "{car}{nouns.piece}会撞上{blocker}"
      blocked-after: "{car}{nouns.piece}移动{n}格后会撞上{blocker}"
      notation: 一步由车的标号、方向（u、d、l 或 r）和格数组成，例如 bd1
      unknown: 这个棋盘上没有{car}车
      too-far: "{car}车移动{n}格后就已完全驶出"
      no-distance: 车至少要移动一格
      no-target: "{nouns.yours}必须留在棋盘上；可以把它拖到别处"
      targets-apart: 出口只有一个；所有要出去的都必须与出口在同一条线上
      exit: "{nouns.yours}只能{back}或{forward}移动，到不了那个出口；请先转动它，或另选一个出口"
  blocks:
    name: 滑块谜题
    rules: |-
      把带圆环的滑块移到目标所示的位置，其他滑块停在哪里都可以。
      滑块可以上下左右滑动，但不能旋转，也不能离开棋盘。
      滑块想停在哪里都行。不论滑多远，中途拐不拐弯，都只算一步。
    brief: 把带圆环的滑块移到目标所示的位置。滑块不能旋转或跳跃。不论滑多远、拐几个弯，都只算一步。
    lead: 带圆环的滑块要去目标位置，其他滑块却挡着路。在棋盘里挪动它们，直到它能到达目标。
    legend:
      target: { title: 你的滑块, text: 带有圆环。 }
      piece: { title: 其他滑块, text: 停在哪里都行。 }
      goal: { title: 目标, text: 是你的滑块要去的地方。 }
    three-rules: 三条规则
    pictured:
      slide: { title: 四个方向都能滑。, text: 上下左右都行，想停就停。不论多远，都算一步。 }
      corner: { title: 可以拐弯。, text: 只要动的还是同一个滑块，就仍然只算一步。 }
      turn: { title: 不能转，不能拿。, text: 滑块的朝向不变，也不能离开棋盘。 }
    worked: 一道例题，从头解到尾
    stuck: 留意空格。只有把空格凑到大滑块旁边，它才动得了。
    mover: 哪个滑块
    cheer: 把带圆环的滑块送回家！
    challenge: 用{length}到达目标
    tagline: 挪动滑块，找到回家的路！
    tip: 小窍门
    note-moves: 写下字母，再画一个箭头。
    done: 我到啦！
    all-clear: 畅通无阻！
    walls: 画有斜线的格子是墙。
    frame: 圆点围成的方框标出的是目标。
    places: 如果目标有多个位置，必须全部填满。
    goal: 把带圆环的滑块{pieces}移到目标所示的位置。
    goal-by-shape: 滑动带圆环的滑块，直到填满目标所示的位置。
    by-shape: 目标中没有字母的位置，可由任意同形状的滑块占据。
    linked: 字母相同的部分是同一个滑块，会一起移动。
    other-goals: 本关另有{n}个目标，达成任意一个即可。
    gates: 只有带圆环的滑块才能通过画有圆点的格子。
    example: "{move} 表示：把滑块{piece}{path}。"
    run: "{direction}滑动{n}格"
    then: "{first}，再{next}"
    diagrams: 每幅图都是走这一步之前的棋盘，虚线框表示滑块停下的位置。
    piece: 滑块{piece}
    home:
      aim: 把{piece}移到目标位置。
      done: 到达目标位置。
      clear: 道路已通，{piece}滑到目标。
      after: "{pieces}让开，{piece}滑到目标。"
      last: "{other}最后让开，{piece}到达目标。"
      open: "{other}{way}移，{piece}滑到目标。"
    hints: { detour: "{piece}会一度远离目标。", corner: "时机一到，{piece}会拐一个弯。", sets-off: "{piece}第一次移动是{way}。" }
    captions:
      start: "{pieces}占着目标位置。"
    shut-out: 即使棋盘上没有其他滑块，滑块{piece}也到不了目标位置
    refused:
      piece: "{cell}的滑块{piece}"
      gate: "{cell}的门（只有目标中的滑块才能通过）"
      blocked: 滑块{piece}{direction}移动时会撞上{blocker}
      unknown: 这个棋盘上没有滑块{piece}
      notation: 一步由滑块的标号和路线组成，路线用方向（u、d、l 或 r）和格数表示，例如 fd1r1
      no-such-shape: 没有与这个目标形状相同的滑块
      only-shape: 没有其他滑块与滑块{piece}形状相同；请先画一个
      no-goal: 这样题目就没有目标了；请先给另一个滑块设定目标
      goal-on-wall: 滑块{piece}的目标会落在{cell}的墙上；请给目标或墙另选位置
  tiles:
    name: 数字华容道
    rules: |-
      把方块排成目标所示的顺序。
      每一步把一个方块滑进它旁边的空格。不能把方块拿起来。
    brief: 把方块排成目标所示的顺序。每一步把一个方块滑进它旁边的空格。
    lead: 方块被打乱了，而空格只有一个。每次把一个方块滑进空格，直到它们恢复顺序。
    legend:
      tile: { title: 每个方块, text: 都有自己的位置。 }
      gap: { title: 空格, text: 是唯一的空位。 }
    three-rules: 三条规则
    pictured:
      slide: { title: 滑进空格。, text: 空格旁边的方块都能滑。每滑一个方块算一步。 }
      diagonal: { title: 不能斜着走。, text: 方块只能上下左右移动。 }
      lift: { title: 不能拿起来。, text: 方块不能跳过别的方块，也不能互换位置。 }
    worked: 一道例题，从头解到尾
    stuck: 一次排好一行或一列。最后两个方块要一前一后，一起送进去。
    mover: 哪个方块
    cheer: 把方块排好顺序！
    challenge: 用{length}排好
    tagline: 让每个方块都回家！
    tip: 小窍门
    note-moves: 写下数字，再画一个箭头。
    done: 我排好啦！
    all-clear: 就差一点！
    goal: 每次把一个方块滑进空格，直到棋盘和目标一样。
    goals:
      ordered: 目标：按顺序排列，空格在最后。
      blank-first: 目标：空格在最前，再按顺序排列。
      spiral: 目标：顺时针螺旋排列。
      other: 目标：{rows}。
    example: "{move} 表示：把方块{tile}{direction}滑动。"
    diagrams: 每幅图都是走这一步之前的棋盘。
    tile: 方块{tile}
    why:
      home: 就位，不再移动。把空格留给{piece}。
      for-now: 暂时就位。把空格留给{piece}。
      nearer: 离目标位置更近。把空格留给{piece}。
      aside: 先让开，把空格留给{piece}。
    aim:
      row: 排好第{number}行。
      column: 排好第{number}列。
      tile: 让{piece}就位，不再移动。
      tiles: 让{pieces}就位，不再移动。
      nearer: 让{piece}靠近目标位置。
      aside: 挪开{piece}，把空格留给{other}。
      last: "{pieces}就位，全部排好。"
      start: 有{count}个方块不在位。
    hints:
      leaves-home: "{piece}已经就位，但它会先离开再回来。"
      first-away: 第一步先让一个方块远离它的位置。
      direct: 不用绕路：每一步都能让一个方块离目标位置更近。
      detours: { one: 只有一步会让方块远离它的位置。, other: "有{count}步会让方块远离它的位置。" }
      farthest: "{piece}离得最远，距它的位置有{count}格。"
      first-home: "{piece}最先就位，之后不再移动。"
      last: 最后一步动的是{piece}。
    no-passing: 只有一排时，方块无法互相越过
    parity: 每一步都会交换两个位置，并使空格移动一格，因此排好这个棋盘所需的交换次数（{swaps}）与空格到其目标位置的格数（{cells}）必须同为偶数或同为奇数
    swap-two: 交换任意两个方块后即可有解，请检查是否有两个方块输入反了。
    other-goal: "换成另一种常见目标即可有解，请使用 `goal: {goal}` 或 `{setting}`。"
    refused:
      notation: 一步由方块的编号和方向（u、d、l 或 r）组成，例如 5d
      far: 方块{tile}不在空格旁边
      direction: 方块{tile}只能{direction}滑进空格
      unknown: 这个棋盘上没有方块{tile}
  planks:
    name: 搭桥过河
    rules: |-
      帮助旅行者过河，到达插着旗子的树桩。他只能在木板上行走。
      他可以拿起与脚下树桩相连的木板，每次只能拿一块，再沿着一行或一列，把它从脚下的树桩搭到另一个树桩上。木板的长度必须正好合适，不能越过树桩，也不能与其他木板交叉。不论走多远，每搬一块木板算一步。
    lead: 旅行者要过河，木板却不够搭成一座桥。把木板从一个树桩搬到另一个树桩，直到他能走到旗子那里。
    legend:
      hiker: { title: 旅行者, text: 只能走木板。 }
      plank: { title: 木板, text: 每次只能拿一块。 }
      stump: { title: 树桩, text: 支撑木板的两端。 }
      flag: { title: 旗子, text: 是他的目的地。 }
    three-rules: 三条过河规则
    pictured:
      fit: { title: 搭在两个树桩之间。, text: 不论走多远，每搬一块木板算一步。 }
      length: { title: 长度要正好。, text: 木板太长或太短都不行。 }
      cross: { title: 不能交叉。, text: 木板不能越过别的木板，也不能越过树桩。 }
    worked: 一道例题，从头解到尾
    stuck: 倒着想：哪块木板能搭到旗子那里？又该怎样把它搬过去？
    mover: 哪块木板
    cheer: 帮旅行者走到旗子那里！
    challenge: 用{length}过河
    tagline: 搬动木板，走到对岸！
    tip: 向导的窍门
    note-moves: 写下每块木板从哪里搬到哪里。
    done: 我过河啦！
    all-clear: 就差一点！
    brief: 帮助旅行者踩着木板走到旗子那里。他每次能拿一块木板，横着或竖着搭在距离正好合适的两个树桩之间，但不能越过树桩或其他木板。
    goal: 帮助旅行者走到树桩{stump}的旗子那里。他每次只能拿一块木板，并把它搭在长度正好合适的地方。
    relocate: "{move} 表示：取来木板{from}，搭在{to}处。"
    walk: "{move} 表示：走到树桩{stump}。"
    lift: "{move} 表示：拿起木板{plank}。"
    lay: "{move} 表示：把木板搭在{plank}处。"
    diagrams: 每幅图都是走这一步之前的河面。圆点标出旅行者走过的路线，虚线框表示木板要搭的位置。
    plank: 木板{plank}
    hiker-on: 旅行者站在树桩{stump}上。
    hiker-carries: 旅行者站在树桩{stump}上，手里拿着一块木板。
    why:
      bridge: 搭桥，以便搬动木板{plank}（第{move}步）。
      along: 旅行者走过它，再把它带走（第{move}步）。
      step: 旅行者要走过它（第{move}步）。
      waits: 之后从这里把它搬走（第{move}步）。
      room: 腾出位置，以便在{plank}处搭木板（第{move}步）。
      hands: 腾出手来拿木板{plank}（第{move}步）。
      walk: 让旅行者走到第{move}步的起点。
      lift: "{plank}处需要这块木板（第{move}步）。"
      way: 这是通往旗子的一段路。
      last: 接通了通往旗子的路。
    aim:
      plank: 在{place}搭桥，走到木板{plank}。
      stump: 在{place}搭桥，走到树桩{stump}。
      back: 在{place}搭桥，回到树桩{stump}。
      lift: 拿起木板{plank}。
      walk: 继续走到树桩{stump}。
      last: 在{plank}搭上木板，就能走到旗子。
      lay: 在{plank}处搭一块木板。
      flag: 走到旗子那里。
    hints:
      must-use: 不用树桩{stump}就过不了河。
      must-lay: "{plank}处迟早必须搭一块木板。"
      refilled: "{plank}处的木板会被拿走，之后又会搭上一块。"
      run: 有一段时间，{piece}会被连续搬动{count}次。
      finisher: 最后搭的那块，就是开局时的{piece}。
      last-place: 最后一块木板搭在{plank}处。
      walk: 一块木板都不用搬。
    no-route: 这些长度的木板无论怎样搭，都通不到目标
    refused:
      no-stump: "{peg}处没有树桩"
      one-stump: 木板{plank}需要两个不同的树桩
      slanted: 木板{plank}没有沿着一行或一列摆放
      over-stump: 木板{plank}会越过一个树桩
      empty-handed: 旅行者手里没有木板
      out-of-reach: 旅行者无法从{stump}走到木板{plank}
      cannot-carry: 旅行者无法把木板带到{plank}的任何一端
      no-plank: "{plank}处没有木板"
      not-beside: 旅行者站在{stump}，不在{plank}的任何一端
      no-way: 没有木板从{from}通往{to}
      hands-full: 旅行者手里已经有一块木板
      misfit: 长度为{length}的木板不能搭在{plank}处，那里需要的长度是{needed}
      crossing: 搭在{plank}处的木板会与木板{other}交叉
      taken: "{plank}处已经有一块木板"
      notation: 一步由木板和它的新位置组成，例如 {relocation}；也可以是行走、拿起或放下，例如 {steps}
      not-a-peg: "`{word}` 不是一个桩位的名称，正确写法如 {example}"
      not-a-plank: "`{word}` 不是一块木板的两端，正确写法如 {example}"
      no-toy-peg: 原版玩具没有桩位 `{peg}`；它的桩位是1到9和A到Z
      no-peg: 这个棋盘的桩位是a1到{last}，没有桩位 `{peg}`
      stump-in-use: "{cell}的树桩上有旅行者、旗子或木板；请先把它们移开"
      marker-needed: 旅行者和旗子必须留在棋盘上；可以把它们放到别的桩位
      misplaced: "{cause}；请另选位置，或擦掉挡路的东西"
  edges:
    name: 对边拼图
    rules: |-
      用零散的拼块填满边框，使每两个相邻拼块的边都互相吻合。
      每道题都会说明哪些边互相吻合，以及拼块能否旋转。如果边框上也有标记或凹凸，紧挨着它的拼块也必须与之吻合。
    brief: 用拼块填满边框，让挨在一起的边互相吻合。把每个拼块的名称写在它的位置上。
    lead: 每个拼块在边框里都有一个位置，线索全在它的边上。摆放拼块，让每一块都与周围的拼块吻合。
    legend:
      frame: { title: 边框, text: 正好放下所有拼块。 }
      piece: { title: 每个拼块, text: 只用一次。 }
    three-rules: 三条规则
    pictured:
      match: { title: 边要吻合。, text: 两个拼块相接的地方，两条边必须配对。 }
      mismatch: { title: 差一点也不行。, text: 只要有一条边不吻合，这一块就不该放在这里。 }
      turn: { title: 允许时才能转。, text: 只有题目说明可以旋转，才能转动拼块。 }
    worked: 一道例题，从头解到尾
    stuck: 找一种很少见的边。能和它配对的不多，就从那里入手。
    mover: 哪个拼块
    cheer: 让所有的边都对上！
    challenge: 拼好全部{length}
    tagline: 给每个拼块找到位置！
    tip: 小窍门
    note-moves: 把每个拼块的名称写在它的位置上。
    done: 全对上啦！
    all-clear: 就差一点！
    goal:
      same: 填满边框，使相接的两条边相同。
      opposite: 填满边框，使相接的两条边互补，例如{edge}和{mate}。
      tabs: 填满边框，使每个凸起都嵌入一个凹口。
    halves: "{edge}是“{half}”那一半，{mate}是“{other}”那一半。"
    rim: 紧挨边框的边必须与旁边的标记相同。
    turns:
      none: 拼块不能旋转。
      together: 所有拼块的朝向必须一致。
      free: 拼块可以旋转。
    order: 拼块从左上角起逐行列出。
    diagrams: 每幅图增加一块。
    example: "{move} 表示：把拼块{piece}顺时针旋转{n}次，每次90度。"
    unturned: "{move} 表示：把拼块{piece}按原样放入。"
    marker: 小三角形指向拼块原来的上方。
    choice: 剩下的拼块中有{n}块能放在这里。
    aim: 在第{row}行按合适的顺序放入{pieces}。
    first: 拼块{piece}放在{cell}。
    next: 依次放入{pieces}。
    hints:
      middle: "{piece}可以放在正中间。"
      corners: 试试把{pieces}放在四个角上。
      left: 试试把{pieces}放在最左一列。
      unturned: "{pieces}不用旋转。"
      beside: 试试把{piece}紧挨着放在{other}的左边。
      above: "{piece}可以紧挨着放在{other}的上方。"
      last: 把{piece}留给右下角。
    halfway: 前一半逐行依次是{moves}。
    exhausted: 无论怎样摆放拼块，总有边无法吻合
    unbalanced: 各条边无法两两配对
    knobs: 除去边框所需的部分，拼块共有{out}个凸起和{in}个凹口，而两者的数量必须相等。
    uneven: 待配对的 `{edge}` 边有{count}条，与之吻合的 `{mate}` 边有{mates}条。
    odd: "`{edge}` 边彼此吻合，但待配对的有{count}条，是奇数。"
    rim-short: 边框需要的 `{edge}` 边比拼块上现有的多{n}条。
    border-full: 有{edges}条边无法配对，而边框旁只容得下{places}条。
    changes:
      one: 只需这样改动一条边即可有解：
      other: 以下{n}种改法都只改动一条边，任选一种即可有解：
    change: 拼块{piece}的{side}边：把 `{from}` 改为 `{to}`。
    change-rim: 边框{side}侧的第{place}条边：把 `{from}` 改为 `{to}`。
    more-changes: 另有{n}种。
    no-change: 只改动一条边，无论怎样改都无解。
    changes-cut-short: 逐一尝试每条边的所有改法耗时太长，因此略过了一部分。
    refused:
      notation: "@ 后面是顺时针旋转90度的次数：1、2或3"
      placed: 拼块{piece}已经在边框内
      turned: 这道题的拼块不能旋转
      facing: 所有拼块的朝向必须一致
      piece: 拼块{piece}
      rim: 边框
      mismatch: 在{cell}，拼块{piece}的{side}边是 `{edge}`，而{other}需要的是 `{wanted}`
      misfit: 在{cell}，拼块{piece}的{side}边与{other}不吻合
      unknown: 没有拼块{piece}
      order: 边框要逐行填满，所以下一块应放在{cell}
      no-opposite: 边 `{edge}` 没有相反的边；请把它改成 3 或 -3 这样的边
      no-knobs: 边 `{edge}` 不是由凸起和凹口组成的；平边请改成 0，否则最多写{most}个字母，o 表示凸起，i 表示凹口
      four-edges: 拼块{piece}需要四条边；请依次输入上、右、下、左四条边，用空格隔开
      rim-length: 边框这一侧的长度是{length}；请为每格输入一条边，或只输入一条通用的边
