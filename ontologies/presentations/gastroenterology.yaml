# Model-written; not clinically reviewed. Format: docs/cohorts.md

gastroesophageal_reflux_disease:
  age: 25-58
  onset: 2mo-14mo
  history: obesity 35%
  symptoms: heartburn [worse with (lying down|large meals|bending over)]; sour taste in the mouth 75%; dry cough 20%; no dysphagia; no weight loss; no exertional chest pain 60%
  story: gets brief relief with antacids 75%; often eats late in the evening 45%
  misleading: has been under stress at work
  exam:
    abdomen: no abdominal tenderness 70%

barrett_esophagus:
  age: 50-74
  female: 22%
  onset: 6y-15y
  history: gastroesophageal reflux disease; obesity 45%
  medications: omeprazole
  symptoms: heartburn; no dysphagia; no weight loss 80%
  studies:
    upper endoscopy: tongues of salmon-colored mucosa extending <2-5> cm above the gastroesophageal junction
    esophageal biopsy: columnar mucosa with intestinal metaplasia and goblet cells; no dysplasia

esophageal_adenocarcinoma:
  age: 56-80
  female: 15%
  onset: 2mo-5mo
  history: Barrett esophagus
  medications: omeprazole
  symptoms: progressive dysphagia to solids; weight loss; fatigue 50%; no hoarseness 60%
  labs: hemoglobin 10.6-11.9 50%
  studies:
    upper endoscopy: ulcerated mass in the distal esophagus
    esophageal biopsy: moderately differentiated invasive carcinoma with gland formation; adjacent intestinal metaplasia

esophageal_squamous_cell_carcinoma:
  age: 55-78
  female: 25%
  onset: 2mo-5mo
  social: has smoked <20-40> cigarettes a day for <30-36> years; drinks <3-5> shots of liquor a day
  symptoms: progressive dysphagia to solids; weight loss; odynophagia 40%; no heartburn 60%
  studies:
    upper endoscopy: friable mass in the middle third of the esophagus
    esophageal biopsy: invasive carcinoma with keratin pearls; tumor positive for p40

achalasia:
  age: 28-60
  onset: 8mo-3y
  symptoms: dysphagia to solids and liquids; regurgitation of undigested food 80%; weight loss 45%; nocturnal cough 30%
  misleading: has tried antacids without relief
  studies:
    barium swallow: dilated esophagus with bird-beak narrowing
    esophageal manometry: impaired relaxation of the lower esophageal sphincter; absent peristalsis

diffuse_esophageal_spasm:
  age: 42-72
  female: 60%
  onset: 3mo-14mo
  symptoms: intermittent chest pain [worse with (hot|cold) drinks]; dysphagia to solids and liquids; no exertional chest pain; no weight loss 70%
  studies:
    ECG: normal sinus rhythm
    barium swallow: corkscrew esophagus

eosinophilic_esophagitis:
  age: 18-42
  female: 25%
  onset: 6mo-3y
  history: allergic rhinitis 60%
  symptoms: intermittent dysphagia to solids; heartburn 35%; no weight loss 70%
  story: often needs water to wash meat down 70%
  studies:
    upper endoscopy: concentric rings and linear furrows = esophageal_rings_and_furrows
    esophageal biopsy: <30-80> eosinophils per high-power field = esophageal_eosinophilia

pill_esophagitis:
  age: 17-32
  female: 60%
  onset: 4d-8d
  history: acne vulgaris
  medications: doxycycline [for 2w-5w]
  symptoms: odynophagia; retrosternal pain; no fever 70%; no vomiting 50%
  story: takes the doxycycline at bedtime with little water
  exam:
    head_and_neck: no oral thrush 70%
  studies:
    upper endoscopy 70%: discrete ulcer in the mid esophagus = esophageal_ulcers

zenker_diverticulum:
  age: 66-88
  female: 35%
  onset: 6mo-3y
  symptoms: dysphagia; regurgitation of undigested food; halitosis 80%; gurgling in the throat 55%; no heartburn 60%
  studies:
    barium swallow: <2-4> cm posterior pharyngeal pouch above the cricopharyngeus

mallory_weiss_syndrome:
  age: 22-52
  female: 28%
  setting: ed
  onset: 2h-8h
  symptoms: hematemesis; epigastric discomfort 55%; no chest pain 70%; no black stools 60%
  story: had repeated forceful retching before the blood appeared; drank heavily at a party the night before 60%
  vitals: heart_rate 86-102
  exam:
    abdomen: soft and nondistended
    respiratory: no subcutaneous crepitus 70%
  labs: hemoglobin normal; inr normal; platelet_count normal
  studies:
    upper endoscopy: longitudinal mucosal tear at the gastroesophageal junction

esophageal_variceal_hemorrhage:
  age: 44-70
  female: 30%
  setting: ed
  onset: 1h-6h
  history: cirrhosis
  symptoms: large-volume hematemesis; lightheadedness 80%; melena 55%; no abdominal pain 60%
  vitals: heart_rate 110-126; blood_pressure 86-98/50-60
  exam:
    skin: spider angiomas 75%
    abdomen: splenomegaly 65%
  labs: hemoglobin 6.6-8.4; platelet_count 62000-105000; inr 1.4-1.8
  studies:
    upper endoscopy: <3-4> columns of large, dilated esophageal veins with red wale signs; active oozing in the distal esophagus

hiatal_hernia:
  age: 52-80
  female: 60%
  onset: 6mo-3y
  symptoms: retrosternal discomfort and fullness after meals = chest_pain; heartburn 70%; belching 55%; no dysphagia 70%; no weight loss 70%
  studies:
    chest x-ray: retrocardiac air-fluid level
    barium swallow: gastroesophageal junction and gastric folds <3-5> cm above the diaphragm

helicobacter_pylori_infection:
  age: 24-54
  onset: 2mo-8mo
  symptoms: (burning|gnawing) epigastric pain; bloating 55%; nausea 40%; no weight loss; no black stools; no dysphagia 60%
  misleading: eats a lot of spicy food
  exam:
    abdomen: mild epigastric tenderness 65%
  labs: positive (urea breath test|Helicobacter pylori stool antigen test); hemoglobin normal

duodenal_ulcer:
  age: 28-62
  female: 38%
  onset: 1mo-5mo
  social: smokes <5-20> cigarettes a day 40%
  symptoms: (burning|gnawing) epigastric pain [waking <him> at night]; bloating 35%; no black stools; no weight loss 70%
  story: notes that the pain is relieved by eating
  exam:
    abdomen: epigastric tenderness; no guarding 70%
  labs: positive urea breath test; hemoglobin normal
  studies:
    upper endoscopy: <6-12> mm clean-based ulcer in the anterior bulb, Forrest class III; normal esophagus and stomach

gastric_ulcer:
  age: 50-78
  onset: 1mo-4mo
  history: osteoarthritis
  medications: (ibuprofen|naproxen) [for 5mo-12mo]
  symptoms: (burning|gnawing) epigastric pain [worse with meals]; nausea 50%; loss of appetite 35%; no black stools
  exam:
    abdomen: epigastric tenderness; no guarding 70%
  labs: hemoglobin normal
  studies:
    upper endoscopy: <8-15> mm clean-based ulceration at the incisura, Forrest class III; normal duodenum

gastric_cancer:
  age: 56-82
  female: 35%
  onset: 2mo-6mo
  symptoms: epigastric pain; early satiety; weight loss; fatigue 65%; nausea 40%
  misleading: has tried antacids with little relief
  exam:
    abdomen: epigastric tenderness 55%; no hepatomegaly
    lymphatic: left supraclavicular lymphadenopathy 20%
  labs: hemoglobin 9.2-11.2 & mcv 72-78
  studies:
    upper endoscopy: <3-6> cm ulcerated gastric mass in the antrum
    gastric biopsy: poorly cohesive carcinoma with signet ring cells

gastroparesis:
  age: 36-66
  female: 68%
  onset: 3mo-12mo
  history: type 2 diabetes mellitus
  medications: metformin
  symptoms: nausea after meals; early satiety; bloating 75%; vomiting of undigested food 55%; no dysphagia 60%
  exam:
    abdomen: no abdominal tenderness
  labs: hemoglobin_a1c 7.2-7.9; potassium normal
  studies:
    upper endoscopy: retained food in the stomach; no outlet obstruction
    gastric emptying study: delayed gastric emptying with <25-50>% retained at 4 hours

cannabinoid_hyperemesis_syndrome:
  age: 19-38
  female: 40%
  setting: ed
  onset: 1d-3d
  social: has smoked cannabis daily for <2-3> years
  symptoms: repeated vomiting; nausea; crampy abdominal pain 80%; no diarrhea 70%; no fever 70%
  story: gets relief only from hot showers; has had <3-6> similar attacks this year
  exam:
    abdomen: soft and nondistended; no guarding 70%
  labs: lipase normal; potassium 3.5-3.9; creatinine normal; negative urine pregnancy test if female

celiac_disease:
  age: 18-52
  female: 68%
  onset: 5mo-2y
  symptoms: chronic diarrhea; bloating 85%; fatigue 70%; weight loss 55%; no blood in the stool 70%
  story: feels worse after bread and pasta 50%
  misleading: has cut out milk without benefit
  exam:
    abdomen: no abdominal tenderness
  labs: positive tissue transglutaminase antibody; hemoglobin 10.0-11.6 & ferritin 5-11 60%
  studies:
    duodenal biopsy: villous atrophy; crypt hyperplasia 80%; intraepithelial lymphocytosis 70%

lactose_intolerance:
  age: 15-42
  onset: 4mo-2y
  symptoms: bloating; flatulence; watery diarrhea 75%; abdominal cramps 65%; no weight loss; no blood in the stool 70%
  story: has symptoms within <2-3> hours of (drinking milk|eating dairy) = symptoms_after_dairy
  misleading: has been under stress
  exam:
    abdomen: no abdominal tenderness
  labs: positive lactose hydrogen breath test 70%; hemoglobin normal 60%

crohn_disease:
  age: 16-38
  onset: 2mo-10mo
  social: smokes <5-15> cigarettes a day if over 18 35%
  symptoms: crampy right lower quadrant pain; chronic diarrhea; weight loss 75%; fatigue 65%
  misleading: has tried cutting out dairy
  exam:
    abdomen: right lower quadrant tenderness; no guarding 60%
    gastrointestinal: perianal skin tags 35%
    head_and_neck: aphthous ulcers 25%
  labs: crp 18-65; hemoglobin 10.4-11.8 60%; fecal_calprotectin 380-1400; negative stool culture
  studies:
    colonoscopy: skip lesions with cobblestoning; inflamed terminal ileum; rectal sparing 70%
    ileal biopsy 70%: noncaseating granulomas

ulcerative_colitis:
  age: 18-42
  onset: 5w-4mo
  symptoms: bloody diarrhea [<3-5> times a day]; tenesmus 75%; fecal urgency 75%; lower abdominal cramps 65%; no fever 70%
  misleading: ate at a food truck before the diarrhea began
  exam:
    abdomen: mild left lower quadrant tenderness 55%; no guarding 60%
  labs: hemoglobin 10.8-11.9 55%; fecal_calprotectin 450-1600; negative stool culture
  studies:
    colonoscopy: continuous inflammation from the rectum to the (splenic flexure|descending colon); normal terminal ileum 70%
    colonic biopsy: chronic active inflammation with crypt distortion and crypt abscesses; no granulomas 70%

microscopic_colitis:
  age: 55-80
  female: 78%
  onset: 2mo-9mo
  symptoms: chronic watery diarrhea [<4-8> times a day]; fecal urgency 65%; no blood in the stool; no fever 60%
  exam:
    abdomen: no abdominal tenderness
  labs: negative stool culture; tsh normal 50%
  studies:
    colonoscopy: normal-appearing mucosa
    colonic biopsy: thickened subepithelial collagen band

irritable_bowel_syndrome:
  age: 19-44
  female: 68%
  onset: 8mo-3y
  symptoms: crampy lower abdominal pain [on <2-4> days a week]; alternating diarrhea and constipation; bloating 80%; no weight loss; no blood in the stool
  story: notes that the pain is relieved by defecation; has more symptoms at times of stress 60%
  exam:
    abdomen: soft and nondistended; no abdominal mass 60%
  labs: hemoglobin normal; crp normal; negative tissue transglutaminase antibody 70%

fecal_impaction:
  age: 72-92
  female: 60%
  onset: 6d-12d
  symptoms: constipation; lower abdominal discomfort 80%; leakage of liquid stool 55%; no vomiting; no fever 50%
  story: has poor fluid intake and is mostly sedentary 60%
  exam:
    abdomen: mild abdominal distension 55%; no guarding
    gastrointestinal: large amount of hard stool in the rectal vault

diverticular_bleeding:
  age: 62-88
  setting: ed
  onset: 3h-14h
  history: diverticulosis 60%
  symptoms: large-volume painless rectal bleeding; lightheadedness 40%; no abdominal pain; no weight loss 60%
  vitals: heart_rate 90-104
  exam:
    abdomen: no abdominal tenderness
    gastrointestinal: bright red blood on rectal examination
  labs: hemoglobin 9.2-11.2; inr normal; platelet_count normal
  studies:
    colonoscopy: multiple colonic diverticula [with old blood in the lumen]; no colonic mass

ischemic_colitis:
  age: 64-86
  female: 62%
  setting: ed
  onset: 8h-2d
  history: hypertension 70%; coronary artery disease 35%
  medications: lisinopril if hypertension; atorvastatin if coronary
  symptoms: crampy left-sided abdominal pain; bloody diarrhea; fecal urgency 55%; no fever 60%
  exam:
    abdomen: left-sided abdominal tenderness; no rebound tenderness
  labs: leukocyte_count 11500-15500; lactate 1.3-2.1; creatinine normal
  studies:
    abdominal CT: thumbprinting of the colon at the splenic flexure; no free air

chronic_mesenteric_ischemia:
  age: 60-82
  female: 68%
  onset: 4mo-12mo
  history: peripheral artery disease 60%
  medications: aspirin if peripheral; atorvastatin if peripheral
  social: smokes <10-30> cigarettes a day 70%
  symptoms: epigastric pain [worse with meals]; fear of eating = food_aversion; weight loss; no black stools 60%
  exam:
    abdomen: abdominal bruit 65%; no abdominal tenderness 70%
  studies:
    CT angiography: high-grade ostial stenosis of the celiac and superior mesenteric arteries

colorectal_cancer:
  age: 52-82
  female: 45%
  onset: 2mo-7mo
  family: colon cancer 20%
  symptoms: a change in bowel habits; blood in the stool 70%; weight loss 60%; fatigue 65%
  misleading: had attributed the change to diet
  exam:
    abdomen: no abdominal tenderness; no hepatomegaly
  labs: hemoglobin 9.0-11.2 & mcv 70-78 & ferritin 5-11; cea 8-46 65%
  studies:
    colonoscopy: <3-6> cm fungating mass in the (sigmoid|descending) colon
    colonic biopsy: moderately differentiated invasive carcinoma with cribriform glands and desmoplastic stroma

hepatitis_a:
  age: 18-45
  onset: 5d-10d
  symptoms: jaundice; nausea 85%; dark urine 85%; fatigue 85%; loss of appetite 70%; no confusion 60%
  story: traveled to (Mexico|India|Egypt) [journey] [4w-5w ago] 70%
  exam:
    eyes: scleral icterus
    abdomen: tender hepatomegaly 75%
  labs: alt 900-2400 & ast 700-1800; bilirubin 3.8-8.0; inr normal; positive anti-HAV IgM

acute_hepatitis_b:
  age: 20-48
  female: 35%
  onset: 6d-14d
  social: has had unprotected sex with a new partner
  symptoms: jaundice; fatigue; nausea 80%; dark urine 80%; joint pain 30%; no confusion 60%
  exam:
    eyes: scleral icterus
    abdomen: tender hepatomegaly 70%
  labs: alt 900-2200 & ast 650-1600; bilirubin 3.5-8.0; inr normal; positive hepatitis B surface antigen; positive IgM anti-HBc

hepatitis_c:
  age: 38-68
  female: 38%
  onset: 4mo-2y
  social: got a homemade tattoo <15-20> years ago 70%
  symptoms: fatigue; joint pain 25%; no jaundice 70%; no abdominal swelling 60%
  exam:
    abdomen: no ascites 70%
  labs: alt 68-150 & ast 55-110; positive hepatitis C antibody; viral load of <2-9>00,000 IU/mL by RNA PCR; platelet_count normal; albumin normal

alcoholic_hepatitis:
  age: 36-62
  female: 35%
  setting: ed
  onset: 1w-3w
  social: has been drinking <8-14> beers a day for <10-15> years = heavy_alcohol_use
  symptoms: jaundice; right upper quadrant pain 75%; loss of appetite 80%; nausea 55%; no black stools 60%
  vitals: temperature 37.4-38.0; heart_rate 92-106
  exam:
    eyes: scleral icterus
    abdomen: tender hepatomegaly
  labs: ast 170-290 & alt 60-105; bilirubin 9.0-16.0; ggt 280-760; inr 1.6-1.9; mcv 101-108 70%
  studies:
    abdominal ultrasound: hepatomegaly; no bile duct dilation

nonalcoholic_fatty_liver_disease:
  age: 36-64
  reason: review of abnormal liver tests
  history: obesity; type 2 diabetes mellitus 40%
  medications: metformin if diabetes
  social: does not drink alcohol
  symptoms: no jaundice 70%; no abdominal pain 60%
  vitals: bmi 31-38
  exam:
    abdomen: mild hepatomegaly 45%
  labs: alt 62-118 & ast 44-76; triglycerides 180-310 60%; negative hepatitis C antibody; platelet_count normal
  studies:
    abdominal ultrasound: diffusely echogenic liver

cirrhosis:
  age: 50-72
  female: 42%
  onset: 2mo-8mo
  history: nonalcoholic fatty liver disease
  symptoms: fatigue; easy bruising 55%; ankle swelling 50%; no confusion 70%; no black stools 70%
  exam:
    skin: spider angiomas; palmar erythema 65%
    abdomen: splenomegaly 70%; no ascites 60%
  labs: platelet_count 78000-125000; albumin 2.9-3.4; inr 1.2-1.4; bilirubin 1.3-2.0
  studies:
    abdominal ultrasound: shrunken nodular liver; no liver mass

alcoholic_cirrhosis:
  age: 45-68
  female: 28%
  onset: 1mo-5mo
  social: has been drinking <7-12> beers a day for <18-25> years = heavy_alcohol_use
  symptoms: fatigue; abdominal swelling 65%; easy bruising 50%; no confusion 70%; no fever 70%
  exam:
    skin: spider angiomas; palmar erythema 70%
    abdomen: shifting dullness if abdominal swelling; splenomegaly 55%
  labs: ast 78-130 & alt 34-56; platelet_count 72000-120000; albumin 2.7-3.3; inr 1.3-1.5; creatinine normal
  studies:
    abdominal ultrasound: nodular liver; no liver mass

spontaneous_bacterial_peritonitis:
  age: 46-72
  female: 35%
  setting: ed
  onset: 1d-3d
  history: cirrhosis
  symptoms: diffuse abdominal pain; fever; abdominal swelling; no black stools 60%
  vitals: temperature 38.1-38.9; heart_rate 94-108
  exam:
    abdomen: ascites; diffuse abdominal tenderness; no rigidity 70%
  labs: ascitic_neutrophils 420-2400; saag 1.4-2.0; creatinine 0.9-1.2; bilirubin 2.0-3.8

hepatic_encephalopathy:
  age: 48-74
  female: 38%
  setting: ed
  onset: 1d-4d
  history: cirrhosis
  symptoms: confusion; drowsiness 80%; constipation 65%; no fever 70%; no black stools 70%
  exam:
    neurologic: asterixis; disorientation to time; no focal deficits
    abdomen: no abdominal tenderness
    skin: spider angiomas 60%
  labs: ammonia 88-170; glucose 84-128; sodium 133-138; creatinine normal
  studies:
    head CT 60%: no intracranial hemorrhage

autoimmune_hepatitis:
  age: 22-60
  female: 80%
  onset: 2mo-6mo
  symptoms: fatigue; joint pain 50%; right upper quadrant discomfort 45%; nausea 35%
  exam:
    abdomen: mild hepatomegaly 55%
  labs: alt 240-680 & ast 200-560; igg 2100-3400; positive anti-smooth muscle antibody; inr normal; negative hepatitis C antibody
  studies:
    liver biopsy 75%: interface hepatitis with plasma cells

primary_biliary_cholangitis:
  age: 40-66
  female: 92%
  onset: 4mo-18mo
  symptoms: generalized pruritus [worse at night]; fatigue 85%; dry eyes 30%; no abdominal pain 60%
  misleading: has changed soaps without benefit
  exam:
    skin: excoriations 65%; xanthelasma 30%
  labs: alkaline_phosphatase 290-640 & ggt 150-420; positive antimitochondrial antibody; bilirubin 0.6-1.1
  studies:
    abdominal ultrasound: no bile duct dilation

primary_sclerosing_cholangitis:
  age: 26-50
  female: 32%
  onset: 2mo-9mo
  history: ulcerative colitis 75%
  medications: mesalamine if colitis
  symptoms: pruritus; fatigue 80%; no fever 80%
  exam:
    skin: excoriations 50%
  labs: alkaline_phosphatase 320-720 & ggt 180-480; bilirubin 1.0-1.9; negative antimitochondrial antibody 70%
  studies:
    MRCP: multifocal strictures of the bile ducts with beading

hereditary_hemochromatosis:
  age: 42-64
  female: 15%
  onset: 6mo-2y
  symptoms: fatigue; pain in the second and third knuckles 65%; decreased libido 45%
  exam:
    skin: generalized bronze hyperpigmentation 65%
    abdomen: hepatomegaly 55%
  labs: transferrin_saturation 68-94; ferritin 780-1900; alt 52-96; hemoglobin normal; homozygous HFE C282Y mutation

gilbert_syndrome:
  age: 16-30
  female: 28%
  onset: 2d-4d
  symptoms: mild yellowing of the eyes; no dark urine; no abdominal pain; no pruritus 50%
  story: noticed the jaundice after (fasting|a stressful week of exams with missed meals) = jaundice_with_fasting_or_stress; has had similar episodes before 55%
  exam:
    eyes: mild scleral icterus
    abdomen: no hepatomegaly
  labs: bilirubin 2.3-3.4 & indirect_bilirubin 2.1-3.2; alt normal; alkaline_phosphatase normal; hemoglobin normal; reticulocyte_count normal

hepatocellular_carcinoma:
  age: 54-76
  female: 22%
  onset: 1mo-4mo
  history: cirrhosis
  symptoms: dull right upper quadrant pain; weight loss 80%; early satiety 40%; no fever 60%
  exam:
    abdomen: firm hepatomegaly 65%
    skin: spider angiomas 55%
  labs: afp 420-3800; albumin 3.0-3.5
  studies:
    abdominal CT: <7-10> cm liver mass; arterial enhancement with washout

pyogenic_liver_abscess:
  age: 48-78
  female: 40%
  setting: ed
  onset: 5d-14d
  symptoms: fever; right upper quadrant pain; chills 75%; loss of appetite 65%; no diarrhea 60%
  story: has had no foreign travel
  vitals: temperature 38.6-39.5; heart_rate 98-112
  exam:
    abdomen: tender hepatomegaly
  labs: leukocyte_count 14500-22000; alkaline_phosphatase 170-340; creatinine normal
  studies:
    abdominal CT: <5-8> cm rim-enhancing fluid-filled liver lesion in the right lobe

biliary_colic:
  age: 28-62
  female: 72%
  onset: 1mo-6mo
  history: obesity 45%
  symptoms: episodes of right upper quadrant pain [radiating to the right shoulder]; nausea 70%; no fever; no jaundice
  story: gets the pain after fatty meals; reports that each episode resolves within <2-4> hours
  exam:
    abdomen: no abdominal tenderness; negative Murphy sign 80%
  labs: bilirubin normal; lipase normal; leukocyte_count normal 60%
  studies:
    abdominal ultrasound: multiple mobile, shadowing echogenic foci in the gallbladder; no gallbladder wall thickening

choledocholithiasis:
  age: 38-78
  female: 62%
  setting: ed
  onset: 1d-3d
  history: cholelithiasis 60%
  symptoms: right upper quadrant pain; jaundice; dark urine 70%; nausea 70%; no fever
  exam:
    eyes: scleral icterus
    abdomen: right upper quadrant tenderness; negative Murphy sign 70%
  labs: bilirubin 3.8-6.8 & direct_bilirubin 2.8-5.2; alkaline_phosphatase 260-520; lipase normal; leukocyte_count normal
  studies:
    abdominal ultrasound: common bile duct dilated to <10-14> mm; <6-9> mm shadowing echogenic focus in the distal duct; gallstones

acute_cholangitis:
  age: 52-84
  setting: ed
  onset: 1d-3d
  history: cholelithiasis 65%
  symptoms: right upper quadrant pain; fever; jaundice; chills 80%; no confusion 70%
  vitals: temperature 38.7-39.6; heart_rate 100-114
  exam:
    eyes: scleral icterus
    abdomen: right upper quadrant tenderness
  labs: leukocyte_count 14000-21000; bilirubin 4.2-7.8 & direct_bilirubin 3.1-6.0; alkaline_phosphatase 300-620; creatinine normal
  studies:
    abdominal ultrasound: common bile duct dilated to <11-16> mm; gallstones

acute_pancreatitis:
  age: 32-70
  setting: ed
  onset: 6h-2d
  social: does not drink alcohol
  symptoms: severe epigastric pain [radiating to the back]; nausea; vomiting 75%; no diarrhea 50%
  vitals: heart_rate 94-110
  exam:
    abdomen: epigastric tenderness; guarding 40%; no rebound tenderness 70%
  labs: lipase 800-3800; triglycerides 90-148; calcium normal; creatinine normal
  studies:
    abdominal ultrasound: no gallstones
    abdominal CT 50%: peripancreatic edema

gallstone_pancreatitis:
  age: 34-76
  female: 68%
  setting: ed
  onset: 5h-2d
  symptoms: severe epigastric pain [radiating to the back]; nausea; vomiting 80%; no fever 70%
  story: had a heavy meal before the symptoms began 50%
  vitals: heart_rate 94-110
  exam:
    abdomen: epigastric tenderness; guarding 45%; no rebound tenderness 70%
  labs: lipase 1100-5200; alt 170-420; bilirubin 0.9-1.8; creatinine normal
  studies:
    abdominal ultrasound: (multiple|several) small gallstones; no gallbladder wall thickening 70%

alcoholic_pancreatitis:
  age: 30-58
  female: 25%
  setting: ed
  onset: 8h-2d
  social: has been drinking <6-12> beers a day for <6-10> years = heavy_alcohol_use
  symptoms: severe epigastric pain [radiating to the back]; vomiting; nausea; no hematemesis 60%
  vitals: heart_rate 98-112
  exam:
    abdomen: epigastric tenderness; guarding 45%
  labs: lipase 700-2800; triglycerides 130-260; creatinine normal
  studies:
    abdominal ultrasound: no gallstones

chronic_pancreatitis:
  age: 40-66
  female: 35%
  onset: 8mo-3y
  social: smokes <15-30> cigarettes a day
  symptoms: recurrent epigastric pain [radiating to the back]; greasy stools 80%; weight loss 75%; no jaundice 60%
  exam:
    abdomen: mild epigastric tenderness
  labs: fecal_elastase 30-140; lipase normal
  studies:
    abdominal CT: pancreatic calcifications; dilated pancreatic duct 70%; no pancreatic mass

pancreatic_cancer:
  age: 58-84
  onset: 3w-8w
  social: smokes <10-25> cigarettes a day 40%
  symptoms: painless jaundice; weight loss; dark urine 80%; pruritus 55%; pale stools 55%; no fever
  exam:
    eyes: scleral icterus
    abdomen: nontender palpable gallbladder 50%
  labs: bilirubin 5.5-11.0 & direct_bilirubin 4.2-8.8; alkaline_phosphatase 340-720; ca_19_9 280-2400
  studies:
    abdominal CT: <2.4-4.0> cm hypodense pancreatic mass [encasing the superior mesenteric artery]; dilated bile ducts

food_protein_induced_allergic_proctocolitis:
  age: 3w-12w
  onset: 4d-12d
  born_at: 38-41
  symptoms: streaks of blood in the stool; mucus in the stool 85%; no vomiting; no fever
  story: is fed a cow's milk formula; is feeding and growing well
  exam:
    abdomen: soft and nondistended
    gastrointestinal: no anal fissure
    skin: mild eczema 25%

infant_reflux:
  age: 6w-5mo
  onset: 2w-5w
  born_at: 38-41
  symptoms: effortless spitting up [after most feedings] = regurgitation_of_food; no projectile vomiting; no blood in the stool 70%; no fever 60%
  story: is otherwise happy and growing well
  exam:
    abdomen: soft and nondistended; no abdominal mass
