# The classes of English words, by which a sentence is parsed. A list is words with spaces between
# them. A word in no list is known by its ending, and is otherwise a noun. A workspace's list replaces
# the bundled one of the same name.

pronouns: he she they it i we you there
determiners: >-
  a an the his her their its my your this these those some any no several multiple each every both another
  few many numerous all either
prepositions: >-
  about above across against along alongside among around at behind below beneath beside besides between beyond by down
  except for from in inside into like near of off on onto out outside over past per than through throughout toward
  towards under underneath up upon versus via with within without including regarding involving affecting overlying
# These open a circumstance: "after a fall", "when she coughs".
subordinators: after as because before despite due during following if once prior secondary since unless until when whenever where while whether
relatives: that which who whom whose what how why
coordinators: and or nor and/or plus
contrasts: but however although though whereas yet so
auxiliaries: >-
  is are was were am has have had does do did can cannot could will would should may might must
  isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't didn't can't couldn't won't wouldn't
  he's she's it's they're i'm
helpers: be been being having
# A word that ends in "ly" is an adverb too, unless it is in another list.
adverbs: >-
  also now then still just even very quite somewhat sometimes often always never not only too almost already ever
  otherwise rather later soon seldom again further together anymore instead either away today yesterday ago earlier

# Verbs in their plain form, whose form in "s" is seldom a noun.
verbs: >-
  abduct accompany acknowledge add adhere admit affect aggravate agree allow alleviate appear appreciate argue arise arrive ask
  assert assume attend attribute auscultate avoid awake awaken babble become begin behave believe belong blame blanch bother breastfeed
  breathe bring carry choose clench come complain complete concentrate conceive confess confirm consist consume contain continue
  cooperate correlate correspond decide define deliver demonstrate deny describe deteriorate detect develop deviate die
  diminish disappear disclose discontinue discover discuss disrupt eat elicit emigrate endorse engage enjoy enlarge enter
  exacerbate exhibit expire explain express extend fail feel fidget find finish flex fluctuate follow forget get give go grow happen
  hear identify ignore imitate immigrate improve include indicate inform ingest inhale insist intensify interact interfere
  interrupt involve keep know learn leave listen live localize lose maintain make manage meet mention miss notice observe
  obtain occur own participate perform persist prefer prescribe present prevent produce protrude provide provoke pursue
  radiate reach react read recall receive recognize recommend recover recur reduce refer refuse regain regurgitate relate relieve
  rely remain remember remit remove reply reproduce require reside resist resolve respond reveal say see seek seem send sit
  speak spend steal subside suffer suggest suspect sustain take teach tell tend think tolerate transilluminate try
  undergo understand urinate vary wait wake want weigh withdraw worsen write yield show
# Verbs that are often nouns.
noun_verbs: >-
  ache act answer attempt bear bend bite bleed blink call cause change check claim climb collapse cough cover crawl cross cry
  dance decline decrease display draw drink drive drop end exercise experience faint fall fear feed flap focus gain help hit
  hold hurt increase itch jog jump lack last lie lift like look measure move need note open order pass pick plan play point
  progress pull push put range rate recur relapse report request rest result return rise roll run rush score scratch scream share
  sleep smell smile smoke snore spread stand stare start state stay stop struggle swallow sway talk test tire touch travel
  trigger turn use visit void vomit walk watch wear wet wish work worry
# These are a past tense, and seldom a participle that describes the word before them.
past_tenses: >-
  appeared arose ate awoke became began bled broke came complained demonstrated denied developed died disappeared drank drew
  drove emigrated fell forgot gave got grew happened immigrated knew lasted occurred persisted quit ran remained revealed rose said
  sat saw seemed showed slept spoke stated stood subsided threw took underwent went woke wore weighed
# Past forms that do not end in "ed".
participles: >-
  begun bent bit bitten born bought broken brought caught cut done drawn driven drunk eaten fallen fed felt found given gone gotten
  grown heard held hit kept known lost made met put seen sent shot shown spent struck stuck stung taken thought told undergone
  woken worn written built chosen dealt flown forgotten hidden hung led meant paid ridden risen shaken sought spoken
  stolen thrown torn understood

adjectives: >-
  able absent active acute afebrile afraid alert alive anterior asleep awake aware bad bilateral black bloody blue bright
  brisk brown bulky calm clammy clean clear cloudy coarse cold comatose compliant complete consistent constant cool crampy curly
  daily dark deep dense dependent difficult diffuse discrete dizzy drowsy dry dull early easy elderly equal extensor faint febrile
  fine firm flat flexor floppy fluctuant frail frequent full good gray greasy green grey guilty hard harsh healthy heavy high hot hungry
  icteric ill independent inferior inner intact intense intermittent irregular itchy jerky large late left likely little long
  loose loud low lower major mild minor mobile moderate moist monthly narrow negative new nightly nontender normal numb obese oily old
  opaque open outer overweight pale patchy persistent pink poor positive posterior pregnant present primigravid prominent
  purple purulent quiet rapid recent recurrent red regular right rigid rough round rubbery sad scaly severe shallow sharp shiny
  short shy sick significant silent similar sleepy slight slow small smooth soft somnolent steady sticky stiff sudden superior supple
  sweaty swollen tall tender tense thick thin thirsty tight unaware unsteady unwell upper upset warm watery waxy weak weekly
  well wet white wide withdrawn worse better yellow yearly young happy angry sensory motor auditory past prior
  achy beefy blotchy blunt blurry boggy broad bumpy chalky cheesy crusty doughy dusky fatty fishy flaccid flaky fleshy foamy foul
  frothy fruity golden gritty hazy hoarse husky lax leathery lumpy milky musty noisy puffy raspy raw ropy ruddy runny rusty scant
  scanty scratchy shaky silvery smelly sparse spongy stuffy tan tarry taut vague velvety warty
  direct gravid indirect transient nervous overall pearly costly lonely friendly sickly wobbly
adjective_endings: ous ful less able ible ic al ive lar ary atory ish oid -like -onset -grade ile
# Words with the ending of an adjective, an adverb or a verb.
nouns: >-
  trouble colic clinic tic panic antibiotic diuretic anesthetic analgesic narcotic antipsychotic bed bleed nosebleed need speed seed feed
  weed mandible table vegetable music traffic family belly anomaly jelly fly butterfly supply assembly hospital animal canal
  interval withdrawal material meal trial removal arrival referral potential terminal cereal metal journal festival signal
  individual adrenal differential physical sandal crystal heal seal goal dental metacarpal metatarsal funeral burial denial
  contraceptive laxative sedative relative initiative incentive hive drive five olive ovary capillary salary diary summary
  january february july laboratory history steroid corticosteroid glucocorticoid opioid thyroid fibroid hemorrhoid keloid amyloid
  refusal arousal residual directive osteoid rosary reversal
  colloid deltoid carotid pile bile smile profile percentile mile fish dish molar collar cellar
  morning evening spring thing something nothing anything everything ring string sling sibling offspring building clothing ceiling
  bleeding swelling vomiting wheezing itching tingling cramping sweating bruising breathing hearing smoking drinking
  snoring bloating spotting flushing scarring thickening narrowing widening flattening clubbing guarding wasting scaling crusting
  finding feeling screening testing imaging reading training counseling monitoring dressing opening staining thinning
  coughing sneezing drooling grunting flaring pitting peeling burning fainting retching belching straining twitching
