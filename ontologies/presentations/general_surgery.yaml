# Model-written; not clinically reviewed. Format: docs/cohorts.md

acute_cholecystitis:
  age: 32-74
  female: 68%
  setting: ed
  onset: 10h-2d
  history: obesity 40%
  symptoms: constant right upper quadrant pain [radiating to the right shoulder]; nausea 85%; vomiting if nausea 60%; fever 70%; no jaundice 70%
  story: ate a fatty meal before the symptoms began 55%
  vitals: temperature 38.0-38.8 if fever; heart_rate 90-106
  exam:
    abdomen: right upper quadrant tenderness; positive Murphy sign
  labs: leukocyte_count 12000-17500; bilirubin normal; lipase normal
  studies:
    abdominal ultrasound: gallbladder wall thickening to <5-8> mm; gallstones; pericholecystic fluid 65%

acute_diverticulitis:
  age: 48-82
  setting: ed
  onset: 1d-4d
  symptoms: constant left lower quadrant pain; fever 75%; (constipation|loose stools) 55%; nausea 45%; no blood in the stool 70%; no dysuria 50%
  misleading: ate out the night before the symptoms began
  vitals: temperature 38.1-38.8 if fever; heart_rate 88-104
  exam:
    abdomen: left lower quadrant tenderness; no rebound tenderness 70%
  labs: leukocyte_count 12500-17500; crp 60-170 60%; creatinine normal
  studies:
    abdominal CT: sigmoid wall thickening with pericolic fat stranding; colonic diverticula; no free air

small_bowel_obstruction:
  age: 40-82
  setting: ed
  onset: 1d-3d
  history: appendectomy
  symptoms: crampy abdominal pain; bilious vomiting; obstipation; abdominal bloating 80%; no fever 60%
  vitals: heart_rate 92-106
  exam:
    abdomen: abdominal distension; high-pitched bowel sounds 80%; no rebound tenderness; no groin hernia 60%
  labs: lactate normal; potassium 3.5-3.9; creatinine normal
  studies:
    abdominal CT: dilated small bowel loops; transition point in the (mid|distal) ileum; no free air

sigmoid_volvulus:
  age: 70-90
  female: 35%
  setting: ed
  onset: 1d-4d
  symptoms: abdominal swelling; obstipation; crampy abdominal pain 85%; nausea 55%; no fever 70%
  story: has had constipation for years
  exam:
    abdomen: markedly distended, tympanitic abdomen; no rebound tenderness
    gastrointestinal: empty rectal vault 60%
  labs: lactate normal; potassium normal
  studies:
    abdominal x-ray: marked colonic dilation with a coffee bean sign; no free air

intussusception:
  age: 6mo-2y
  female: 35%
  setting: ed
  onset: 6h-20h
  symptoms: episodes of inconsolable crying; vomiting 80%; bloody, mucoid stool = currant_jelly_stool 45%; no fever 60%
  story: draws up the legs during each episode; had a cold [1w-2w ago] 40%
  vitals: heart_rate high 60%
  exam:
    abdomen: sausage-shaped mass in the right upper quadrant 60%; no rigidity 70%
  studies:
    abdominal ultrasound: target sign in the right abdomen

meckel_diverticulum:
  age: 14mo-4y
  female: 30%
  setting: ed
  onset: 1d-3d
  symptoms: painless rectal bleeding; no vomiting 80%; no fever 70%; no diarrhea 60%
  exam:
    abdomen: no abdominal tenderness
    gastrointestinal: no anal fissure
  labs: hemoglobin 8.8-10.4; platelet_count normal
  studies:
    technetium-99m pertechnetate scan: ectopic gastric mucosa in the right lower quadrant

hirschsprung_disease:
  age: 3d-6d
  female: 20%
  setting: ed
  onset: 1d-2d
  born_at: 38-41
  symptoms: abdominal swelling; poor feeding; vomiting 70%; no fever 70%
  story: did not pass meconium in the first 48 hours = delayed_passage_of_meconium
  exam:
    abdomen: abdominal distension
    gastrointestinal: explosive stool after rectal examination
  studies:
    contrast enema: rectosigmoid transition zone with a dilated colon proximally = colonic_transition_zone; no malrotation

acute_mesenteric_ischemia:
  age: 66-88
  female: 58%
  setting: ed
  onset: 2h-8h
  symptoms: sudden severe abdominal pain; vomiting 65%; loose stools 45%
  vitals: heart_rate 104-122
  exam:
    abdomen: pain out of proportion to exam; no rigidity 70%
    cardiovascular: irregularly irregular rhythm
  labs: lactate 3.4-5.8; leukocyte_count 16000-24000; creatinine normal
  studies:
    CT angiography: occlusion of the superior mesenteric artery

perforated_peptic_ulcer:
  age: 45-80
  female: 40%
  setting: ed
  onset: 2h-8h
  history: osteoarthritis
  medications: (ibuprofen|naproxen) [for 3mo-10mo]
  symptoms: sudden severe epigastric pain; nausea 65%; shoulder pain 35%
  vitals: heart_rate 106-122; respiratory_rate 22-26; temperature 37.6-38.3
  exam:
    abdomen: abdominal rigidity; rebound tenderness; decreased bowel sounds 70%
  labs: leukocyte_count 13500-19500; lipase normal; creatinine normal
  studies:
    upright chest x-ray: free air under the diaphragm

inguinal_hernia:
  age: 35-78
  female: 6%
  onset: 2mo-12mo
  symptoms: a bulge in the <side> groin [worse with (lifting|standing|coughing)]; dragging groin discomfort 65%; no vomiting; no constipation 50%
  story: notes that the bulge goes away when lying down 80%
  exam:
    abdomen: reducible bulge above the <side> inguinal ligament; positive cough impulse; no overlying erythema 50%

indirect_inguinal_hernia:
  age: 18-42
  female: 0%
  onset: 1mo-10mo
  symptoms: a bulge in the <side> groin [worse with (lifting|exercise)]; groin discomfort 60%; no vomiting
  exam:
    abdomen: reducible bulge in the <side> groin [extending toward the scrotum]
  studies:
    groin ultrasound: bowel loop protruding lateral to the inferior epigastric vessels

direct_inguinal_hernia:
  age: 55-82
  female: 4%
  onset: 3mo-14mo
  symptoms: a bulge in the <side> groin [worse with (standing|straining)]; groin discomfort 45%; no vomiting
  exam:
    abdomen: reducible bulge in the <side> groin
  studies:
    groin ultrasound: fat protruding medial to the inferior epigastric vessels

femoral_hernia:
  age: 55-85
  female: 88%
  onset: 1mo-6mo
  symptoms: a lump in the <side> groin; groin discomfort 60%; no vomiting; no fever 50%
  exam:
    abdomen: soft bulge below the <side> inguinal ligament [medial to the femoral pulse] = bulge_below_the_inguinal_ligament; no abdominal distension 70%

incarcerated_inguinal_hernia:
  age: 48-84
  female: 8%
  setting: ed
  onset: 4h-14h
  symptoms: a painful bulge in the <side> groin; nausea 70%; vomiting if nausea 50%; no fever 70%
  story: could always push the bulge back until today
  vitals: heart_rate 88-104
  exam:
    abdomen: tender irreducible bulge above the <side> inguinal ligament; no overlying erythema 70%; no rebound tenderness 60%
  labs: lactate normal; leukocyte_count 8500-12500

umbilical_hernia:
  age: 2mo-14mo
  onset: 3w-7w
  symptoms: an umbilical bulge [worse with crying]; no vomiting; no poor feeding 70%
  exam:
    abdomen: soft reducible bulge at the umbilicus; <0.6-1.3> cm fascial defect; no abdominal tenderness 70%

incisional_hernia:
  age: 45-76
  onset: 2mo-10mo
  history: laparotomy; obesity 55%
  symptoms: a bulge at the surgical scar [worse with (straining|standing)]; pulling discomfort at the scar 60%; no vomiting
  exam:
    abdomen: reducible bulge in the midline scar; <3-6> cm fascial defect

hemorrhoids:
  age: 26-44
  onset: 2w-4mo
  symptoms: bright red blood on the toilet paper; anal itching = pruritus 55%; constipation 65%; no pain with defecation; no weight loss
  story: often strains with bowel movements 70%
  exam:
    gastrointestinal: no anal fissure 70%; no rectal mass
  labs: hemoglobin normal 70%
  studies:
    anoscopy: engorged, friable anal cushions in the left lateral and right posterior positions, without prolapse

thrombosed_external_hemorrhoid:
  age: 24-58
  onset: 1d-2d
  symptoms: (sudden|severe) anal pain [worse with sitting]; a lump at the anus; no fever
  story: (strained to pass a hard stool|moved furniture) before the symptoms began
  exam:
    gastrointestinal: <1-2> cm tender bluish perianal mass; no fluctuance

anal_fissure:
  age: 20-50
  onset: 1w-5w
  symptoms: sharp pain with defecation; bright red blood on the toilet paper 85%; constipation 80%; no fever 50%; no diarrhea 50%
  exam:
    gastrointestinal: linear tear in the posterior midline of the anal canal = anal_tear; increased anal sphincter tone 60%

perianal_abscess:
  age: 22-58
  female: 32%
  onset: 2d-5d
  symptoms: constant throbbing anal pain [worse with sitting]; swelling beside the anus 80%; no diarrhea 60%
  vitals: temperature 37.2-37.9
  exam:
    gastrointestinal: <2-3> cm tender fluctuant perianal mass; overlying erythema

anal_fistula:
  age: 26-58
  female: 30%
  onset: 2mo-8mo
  symptoms: intermittent purulent perianal drainage; perianal itching = pruritus 55%; no fever 70%; no diarrhea 70%
  story: had a perianal boil that drained on its own before the symptoms began
  exam:
    gastrointestinal: external opening <2-3> cm from the anal verge with a palpable tract; no fluctuance 70%

rectal_prolapse:
  age: 64-88
  female: 88%
  onset: 3mo-14mo
  symptoms: tissue protruding from the anus [with bowel movements]; mucus discharge 70%; constipation 60%; fecal incontinence 45%
  exam:
    gastrointestinal: protruding rectal tissue with concentric folds on straining; decreased anal tone 60%

pilonidal_disease:
  age: 16-32
  female: 25%
  onset: 3d-10d
  symptoms: painful swelling over the tailbone [worse with sitting]; purulent drainage 50%; no fever 70%
  story: sits for most of the day 55%
  exam:
    skin: tender fluctuant swelling at the top of the natal cleft; midline pits with protruding hair 80%
