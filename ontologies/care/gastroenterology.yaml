# Care plans for the diagnoses of ontologies/gastroenterology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

gastroesophageal_reflux_disease:
  tests: [upper_endoscopy if dysphagia|weight_loss|anemia|elderly = no stricture or tumor]
  home: [omeprazole|pantoprazole|famotidine long]
  advice:
    - Take the acid suppressant 30 minutes before breakfast.
    - Avoid meals within 3 hours of lying down, raise the head of the bed and limit alcohol and trigger foods.
  return_for: vomiting blood, black stool, trouble swallowing or weight loss
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The reflux symptoms are much better.
  reviews:
    - Symptoms are rare, with no trouble swallowing.
    - Sleeps through the night, and weight is steady.

barrett_esophagus:
  confirm: {test: upper_endoscopy, shows: intestinal metaplasia without dysplasia on biopsy, days: 10}
  home: [omeprazole|pantoprazole|famotidine (40 mg PO daily) long]
  consults: [Gastroenterology]
  advice:
    - Take the acid suppressant 30 minutes before breakfast.
    - Avoid meals within 3 hours of lying down, raise the head of the bed and limit alcohol and trigger foods.
    - Discussed the small risk of cancer and the need for surveillance endoscopy.
  return_for: vomiting blood, black stool, trouble swallowing or weight loss
  outlook: controlled
  follow_up: Gastroenterology 56d
  progress: The reflux symptoms are much better.
  monitor: [upper_endoscopy = stable Barrett mucosa with no dysplasia]
  every: 1095
  reviews:
    - Symptoms are rare, with no trouble swallowing.
    - Sleeps through the night, and weight is steady.

esophageal_cancer:
  tests: [pet_scan = no distant metastases, endoscopic_ultrasound = a locally advanced tumor, creatinine unless chronic_kidney_disease = normal]
  confirm: {test: upper_endoscopy, shows: an esophageal mass that is carcinoma on biopsy, days: 7}
  before_operation: [chemoradiation with carboplatin and paclitaxel 35d = a partial response on PET]
  operation: esophagectomy 42d
  operation_note: The esophagus was resected with its lymph nodes, and the stomach was brought up as a conduit.
  later: [omeprazole|pantoprazole|famotidine long]
  consults: [Hematology and Oncology, Thoracic Surgery, Nutrition]
  advice: ["Eat soft, high-calorie food in small amounts, and avoid tobacco and alcohol."]
  return_for: inability to swallow liquids, vomiting blood or fever
  stay: 9
  course: Nutrition was supported, and intake was adequate by discharge.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Is managing soft food and supplements.
  monitor: [CT of the chest and abdomen = no recurrence]
  every: 120
  reviews:
    - Eats six small meals a day, and weight has leveled off.
    - No new trouble swallowing.
    - Sleeps propped up, with little reflux.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      before_operation: []
      operation: null
      operation_note: null
      therapy: [esophageal stent placement once, palliative FOLFOX chemotherapy 126d = stable disease]
      later: [oxycodone long, senna long]
      consults: [Hematology and Oncology, Palliative Care, Nutrition]
      outlook: grave
      survival_months: 10
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, where a palliative care nurse now visits.

esophageal_adenocarcinoma:
  confirm: {test: upper_endoscopy, shows: a distal esophageal mass that is adenocarcinoma on biopsy, days: 7}
  outlook: cured
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      before_operation: []
      operation: null
      operation_note: null
      therapy: [esophageal stent placement once, palliative FOLFOX chemotherapy 126d = stable disease]
      later: [oxycodone long, senna long]
      consults: [Hematology and Oncology, Palliative Care, Nutrition]
      outlook: grave
      survival_months: 10
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, where a palliative care nurse now visits.

esophageal_squamous_cell_carcinoma:
  confirm: {test: upper_endoscopy, shows: an esophageal mass that is squamous cell carcinoma on biopsy, days: 7}
  outlook: cured
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      before_operation: []
      operation: null
      operation_note: null
      therapy: [esophageal stent placement once, palliative FOLFOX chemotherapy 126d = stable disease]
      later: [oxycodone long, senna long]
      consults: [Hematology and Oncology, Palliative Care, Nutrition]
      outlook: grave
      survival_months: 10
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, where a palliative care nurse now visits.

achalasia:
  tests: [upper_endoscopy = no tumor at the gastroesophageal junction]
  confirm: {test: esophageal_manometry, shows: absent peristalsis with a sphincter that fails to relax, days: 10}
  operation: heller_myotomy 42d
  operation_note: The lower esophageal muscle was divided, and a partial fundoplication was added.
  consults: [Gastroenterology, General Surgery]
  advice: ["Eat slowly with plenty of water, and stay upright after meals."]
  return_for: inability to swallow liquids, weight loss or a cough with fever
  stay: 2
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Is managing soft food and liquids.
  every: 365
  reviews:
    - Swallowing is much easier, with no regurgitation at night.
    - Weight is steady, with little heartburn.

diffuse_esophageal_spasm:
  tests: [ecg = no ischemic change, upper_endoscopy = no stricture or tumor]
  confirm: {test: esophageal_manometry, shows: premature contractions of the distal esophagus, days: 10}
  home: [diltiazem|amitriptyline long, omeprazole|pantoprazole|famotidine 56d]
  consults: [Gastroenterology]
  advice: [Eat slowly and avoid very hot or cold drinks.]
  return_for: chest pain on exertion, food that sticks or weight loss
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: The episodes are fewer and milder.
  reviews: [Has only occasional brief episodes., "Eats a normal diet, and weight is steady."]

eosinophilic_esophagitis:
  admit_if: [drooling]
  confirm: {test: upper_endoscopy, shows: "rings and furrows, with dense eosinophils on biopsy", days: 7}
  home: [omeprazole|pantoprazole|famotidine (20 mg PO BID) long]
  consults: [Gastroenterology]
  advice: [Chew food well and drink with meals.]
  return_for: food that sticks or severe chest pain
  outlook: controlled
  follow_up: Gastroenterology 56d
  progress: Swallowing is easier.
  monitor: [upper_endoscopy = few eosinophils on biopsy]
  every: 365
  reviews: [No food has gotten stuck since the last visit., Eats a normal diet.]

pill_esophagitis:
  home: [omeprazole|pantoprazole|famotidine 28d, sucralfate 10d]
  avoid: [alendronate, risedronate, ibandronate, tetracycline_class, nsaid]
  advice: ["Take every tablet with a full glass of water, and stay upright for 30 minutes afterward."]
  return_for: vomiting blood, black stool, trouble swallowing or weight loss
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Swallows without pain.

esophageal_stricture:
  admit_if: [drooling]
  confirm: {test: upper_endoscopy, shows: a smooth narrowing that is benign on biopsy, days: 7}
  home: [omeprazole|pantoprazole|famotidine (40 mg PO daily) long]
  operation: esophageal_dilation 14d
  operation_note: The narrowing was dilated with a balloon, with no perforation.
  consults: [Gastroenterology]
  advice: [Chew food well and drink with meals.]
  return_for: food that sticks or severe chest pain
  outlook: controlled
  follow_up: Gastroenterology 35d
  progress: Swallowing is easier.
  reviews: [No food has gotten stuck since the last visit., Eats a normal diet.]

schatzki_ring:
  admit_if: [drooling]
  confirm: {test: upper_endoscopy, shows: a thin ring at the gastroesophageal junction, days: 7}
  home: [omeprazole|pantoprazole|famotidine (40 mg PO daily) long]
  operation: esophageal_dilation 14d
  operation_note: The narrowing was dilated with a balloon, with no perforation.
  consults: [Gastroenterology]
  advice: [Chew food well and drink with meals.]
  return_for: food that sticks or severe chest pain
  outlook: controlled
  follow_up: Gastroenterology 35d
  progress: Swallowing is easier.
  reviews: [No food has gotten stuck since the last visit., Eats a normal diet.]

plummer_vinson_syndrome:
  tests: [ferritin = low, tissue transglutaminase IgA = negative]
  confirm: {test: upper_endoscopy, shows: a thin web in the upper esophagus, days: 7}
  home: [ferrous_sulfate 180d]
  operation: esophageal_dilation 14d
  operation_note: The narrowing was dilated with a balloon, with no perforation.
  consults: [Gastroenterology]
  advice: ["Chew food well, and report any new trouble swallowing."]
  return_for: food that sticks or severe chest pain
  outlook: controlled
  follow_up: Gastroenterology 35d
  progress: Swallowing is easier.
  monitor: [hemoglobin = normal]
  every: 365
  reviews: [No food has gotten stuck since the last visit., Eats a normal diet.]

zenker_diverticulum:
  confirm: {test: barium_swallow, shows: a posterior pouch above the cricopharyngeus, days: 5}
  operation: surgical_excision 35d = endoscopic cricopharyngeal myotomy
  operation_note: The septum between the pouch and the esophagus was divided, with no perforation.
  consults: [Otolaryngology]
  advice: ["Eat slowly and upright, and drink water after meals."]
  return_for: choking, neck pain or a cough with fever
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: Is managing soft food and liquids.

mallory_weiss_syndrome:
  tests: [serial hemoglobin = stable by discharge, type and crossmatch = compatible units reserved]
  confirm: {test: upper_endoscopy, shows: a mucosal tear at the gastroesophageal junction, days: 1}
  acute:
    - lactated_ringer_solution|normal_saline
    - pantoprazole|famotidine (IV)
    - ondansetron (IV)
    - thiamine if heavy_alcohol_use|alcohol_use_disorder|binge_drinking
  support:
    - Nothing by mouth until the vomiting has stopped.
    - Keep two large-bore IV lines in place.
    - Monitor for bleeding, and transfuse for instability or a hemoglobin below 7 g/dL.
  home: [pantoprazole|omeprazole 14d, ondansetron 3d]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid alcohol and NSAIDs.]
  return_for: vomiting blood, black stool, severe chest pain or faintness
  stay: 2
  course: The bleeding stopped and did not recur.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further bleeding.
  monitor: [hemoglobin = stable]

esophageal_varices:
  confirm: {test: upper_endoscopy, shows: esophageal varices with no active bleeding, days: 7}
  home: [nadolol|carvedilol|propranolol long]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid alcohol and NSAIDs.]
  return_for: vomiting blood, black or bloody stool, or faintness
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Has had no bleeding or lightheadedness.
  monitor: [liver ultrasound = no liver mass, afp = normal, hepatic function panel = stable]
  every: 180
  reviews: [No vomiting of blood or black stool., "No dizziness, confusion or new swelling."]

esophageal_variceal_hemorrhage:
  tests:
    - serial hemoglobin = stable by discharge
    - type and crossmatch = compatible units reserved
    - inr = mildly elevated
  acute:
    - normal_saline
    - octreotide (IV) 3d
    - ceftriaxone|ciprofloxacin (IV)
    - pantoprazole (IV) 2d
    - thiamine if heavy_alcohol_use|alcohol_use_disorder
  support:
    - Nothing by mouth, with aspiration precautions.
    - Keep two large-bore IV lines in place.
    - Monitor for bleeding, and transfuse for instability or a hemoglobin below 7 g/dL.
  home: [nadolol|carvedilol|propranolol long]
  operation: variceal_ligation 0d
  operation_note: Large esophageal varices were banded, and the bleeding stopped.
  therapy: [serial variceal banding 84d = eradication of the varices]
  advice: [Avoid alcohol and NSAIDs.]
  stay: 6
  course: There was no rebleeding after banding.
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: Has had no bleeding or lightheadedness.
  monitor: [liver ultrasound = no liver mass, afp = normal, hepatic function panel = stable]
  every: 180
  reviews: [No vomiting of blood or black stool., "No dizziness, confusion or new swelling."]

hiatal_hernia:
  tests: [upper_endoscopy if dysphagia|weight_loss|anemia|elderly = no stricture or tumor, ecg if chest_pain unless child]
  home: [omeprazole|pantoprazole|famotidine long]
  advice:
    - Take the acid suppressant 30 minutes before breakfast.
    - Avoid meals within 3 hours of lying down, raise the head of the bed and limit alcohol and trigger foods.
  return_for: severe chest pain with retching, vomiting blood or trouble swallowing
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Is much more comfortable after meals.
  reviews:
    - Symptoms are rare, with no trouble swallowing.
    - Sleeps through the night, and weight is steady.

gastritis:
  tests: [Helicobacter pylori stool antigen = negative]
  home: [omeprazole|pantoprazole|famotidine 56d]
  avoid: [nsaid]
  advice: ["Avoid alcohol, tobacco and NSAIDs."]
  return_for: vomiting blood, black stool, trouble swallowing or weight loss
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The stomach symptoms have resolved.

autoimmune_atrophic_gastritis:
  tests: [vitamin_b12_level = low, intrinsic factor antibodies = positive, tsh = normal]
  confirm: {test: upper_endoscopy, shows: atrophy of the gastric body on biopsy, days: 10}
  home: [cyanocobalamin (1000 mcg IM weekly) 28d then 1000 mcg monthly long]
  consults: [Gastroenterology]
  advice: [Continue the vitamin B12 injections for life.]
  return_for: numbness, unsteadiness, weight loss or black stool
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Energy is better.
  monitor: [complete blood count = normal]
  reviews: [No numbness or sore tongue., Has missed no injections.]

helicobacter_pylori_infection:
  confirm: {test: Helicobacter pylori stool antigen, shows: Helicobacter pylori antigen, days: 2}
  home:
    - omeprazole|pantoprazole (20 mg PO BID) 14d
    - amoxicillin|metronidazole (1000 mg PO BID) 14d
    - clarithromycin|tetracycline 14d
  advice: [Finish all 14 days of treatment.]
  return_for: vomiting blood, black stool, trouble swallowing or weight loss
  outlook: resolves
  follow_up: Primary Care 49d
  progress: The stomach symptoms have resolved.
  monitor: [urea breath test = negative]

peptic_ulcer_disease:
  admit_if: [melena, hematemesis]
  tests:
    - Helicobacter pylori stool antigen unless positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism = negative
    - hemoglobin = near normal
  confirm: {test: upper_endoscopy, shows: a benign peptic ulcer, days: 5}
  acute: [pantoprazole (IV)]
  home:
    - omeprazole|pantoprazole|famotidine (20 mg PO BID) 56d
    - amoxicillin|metronidazole (1000 mg PO BID) 14d if positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism
    - clarithromycin|tetracycline 14d if positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: ["Avoid NSAIDs, tobacco and alcohol."]
  return_for: vomiting blood, black stool or sudden severe abdominal pain
  stay: 3
  course: The pain eased, with no ongoing bleeding.
  outlook: resolves
  follow_up: Gastroenterology 56d
  progress: The pain has resolved, with no sign of bleeding.
  monitor: [urea breath test = negative]

duodenal_ulcer:
  tests: [Helicobacter pylori testing = positive, hemoglobin = near normal]
  confirm: {test: upper_endoscopy, shows: an ulcer in the duodenal bulb, days: 5}
  home:
    - omeprazole|pantoprazole|famotidine (20 mg PO BID) 42d
    - amoxicillin|metronidazole (1000 mg PO BID) 14d if positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism
    - clarithromycin|tetracycline 14d if positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism
  later:
    - amoxicillin|metronidazole (1000 mg PO BID) 14d unless positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism|nsaid
    - clarithromycin|tetracycline 14d unless positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism|nsaid
  follow_up: Gastroenterology 14d
  outlook: resolves
  when:
    nsaid:
      tests: [Helicobacter pylori testing unless positive_helicobacter_pylori_test = negative]
      home:
        - omeprazole|pantoprazole|famotidine (20 mg PO BID) 56d
        - amoxicillin|metronidazole (1000 mg PO BID) 14d if positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism
        - clarithromycin|tetracycline 14d if positive_helicobacter_pylori_test|helicobacter_pylori_infection|urease_positive_organism

gastric_ulcer:
  confirm: {test: upper_endoscopy, shows: a gastric ulcer that is benign on biopsy, days: 5}
  outlook: resolves
  monitor: [upper_endoscopy = a healed ulcer]

functional_dyspepsia:
  tests: [Helicobacter pylori stool antigen = negative]
  home: [omeprazole|pantoprazole|famotidine 56d]
  avoid: [nsaid]
  advice: ["Eat smaller meals, and limit fatty food, coffee and alcohol."]
  return_for: vomiting blood, black stool, trouble swallowing or weight loss
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The discomfort is milder.
  reviews: [Symptoms are occasional and mild., Appetite and weight are steady.]

zollinger_ellison_syndrome:
  tests:
    - calcium = normal
    - somatostatin receptor imaging = a gastrinoma with no liver metastases
  confirm: {test: gastrin, shows: a markedly elevated fasting gastrin with acidic gastric contents, days: 4}
  acute: [omeprazole|pantoprazole (60 mg PO BID) long]
  home: [omeprazole|pantoprazole (60 mg PO BID) long]
  avoid: [nsaid]
  operation: surgical_excision 49d unless multiple_endocrine_neoplasia|hypercalcemia|spread = resection of the gastrinoma
  operation_note: The gastrinoma was removed through a duodenal exploration, with the nearby lymph nodes.
  consults: [Gastroenterology, General Surgery]
  advice: [Never stop the acid suppressant suddenly.]
  return_for: vomiting blood, black stool or sudden severe abdominal pain
  stay: 4
  course: The pain subsided with acid suppression.
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: The digestive symptoms are much better.
  monitor: [gastrin = stable, vitamin_b12_level = normal]
  every: 180
  reviews: [No ulcer pain or diarrhea., "Weight is steady, with no sign of bleeding."]

menetrier_disease:
  tests: [albumin = low, Helicobacter pylori testing = negative]
  confirm: {test: upper_endoscopy, shows: giant gastric folds with foveolar hyperplasia on biopsy, days: 7}
  home: [omeprazole|pantoprazole|famotidine long]
  consults: [Gastroenterology, Nutrition]
  advice: [Eat a high-protein diet.]
  return_for: increasing swelling, black stool or weight loss
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: The discomfort is a little better.
  monitor: [albumin = stable, upper_endoscopy = no dysplasia]
  every: 365
  reviews: ["Weight is steady, with little swelling.", No sign of bleeding.]

gastric_cancer:
  tests: [CT of the chest and abdomen = gastric wall thickening with no distant metastases, creatinine unless chronic_kidney_disease = normal, iron studies if microcytosis = iron deficiency, reticulocyte_count if microcytosis = low]
  confirm: {test: upper_endoscopy, shows: a gastric mass that is adenocarcinoma on biopsy, days: 7}
  home: [ferrous_sulfate 90d if microcytosis]
  before_operation: [neoadjuvant fluorouracil and platinum chemotherapy 56d = a partial response on CT]
  operation: gastrectomy 35d
  operation_note: The tumor was resected with grossly clear margins and a regional lymph node dissection.
  therapy: [adjuvant fluorouracil and platinum chemotherapy 56d = no evidence of disease]
  later: [cyanocobalamin long]
  consults: [Hematology and Oncology, General Surgery, Nutrition]
  advice: ["Eat small, frequent, high-calorie meals."]
  return_for: vomiting blood, black or bloody stool, or faintness
  stay: 7
  course: Intake was adequate by discharge, with no bleeding.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has had no new symptoms.
  monitor: [CT of the chest and abdomen = no recurrence]
  every: 120
  reviews: ["Eats small meals, and weight has leveled off.", "No vomiting, pain or black stool."]
  when:
    spread|supraclavicular_lymphadenopathy|ascites:
      tests: [CT of the chest and abdomen = metastatic disease]
      before_operation: []
      operation: null
      operation_note: null
      therapy: [palliative FOLFOX chemotherapy 126d = stable disease]
      later: [oxycodone long, senna long]
      consults: [Hematology and Oncology, Palliative Care, Nutrition]
      outlook: grave
      survival_months: 10
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, where a palliative care nurse now visits.

gastrointestinal_stromal_tumor:
  tests: [abdominal_ct = a well-defined mass in the gut wall with no metastases]
  confirm: {test: endoscopic ultrasound with biopsy, shows: a KIT-positive spindle cell tumor, days: 7}
  operation: laparotomy 28d = resection of the tumor
  operation_note: The tumor was resected intact with grossly clear margins.
  later: [imatinib 1095d]
  consults: [General Surgery, Hematology and Oncology]
  return_for: vomiting blood, black or bloody stool, or faintness
  stay: 4
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has had no new symptoms.
  monitor: [abdominal_ct = no recurrence]
  every: 180
  reviews:
    - No new pain, lump or weight loss.
    - Energy is back to normal, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [abdominal_ct = metastatic disease]
      operation: null
      operation_note: null
      later: [imatinib long]
      outlook: persists
      monitor: [abdominal_ct = stable metastases]
      reviews: [Mild swelling around the eyes is the only side effect., No new pain or bleeding.]

gastroparesis:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [upper_endoscopy = no obstruction, ecg unless child]
  confirm: {test: gastric_emptying_study, shows: delayed gastric emptying, days: 10}
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle|dry_mucous_membranes]
  home: [metoclopramide|erythromycin 84d]
  avoid: [glp1_agonist, pramlintide]
  consults: [Gastroenterology, Nutrition]
  advice: ["Eat small, low-fat, low-fiber meals."]
  return_for: involuntary movements or inability to keep fluids down
  outlook: persists
  follow_up: Gastroenterology 42d
  progress: Nausea and fullness are milder, with no abnormal movements.
  reviews: ["Manages with small meals, and weight is steady.", Vomiting is rare.]
  when:
    diabetes_mellitus:
      consults: [Gastroenterology, Endocrinology, Nutrition]
      advice: ["Eat small, low-fat, low-fiber meals.", Check the glucose before meals and call for repeated high or low readings.]
      monitor: [hemoglobin_a1c = improved]

gastric_outlet_obstruction:
  tests:
    - electrolytes = corrected with replacement
    - abdominal_ct = a distended stomach with narrowing at the outlet
  acute: [nasogastric_tube_placement, normal_saline, potassium_chloride if hypokalemia, pantoprazole (IV)]
  support: ["Nothing by mouth, with maintenance IV fluids and strict intake and output."]
  home: [omeprazole|pantoprazole|famotidine (40 mg PO BID) 56d]
  avoid: [nsaid]
  operation: upper_endoscopy 2d = endoscopic balloon dilation
  operation_note: The narrowed outlet was biopsied and dilated with a balloon.
  consults: [Gastroenterology, General Surgery]
  advice: ["Eat small, soft meals."]
  return_for: vomiting or weight loss
  stay: 6
  course: The stomach was decompressed, and a soft diet was tolerated.
  outlook: resolves
  follow_up: Gastroenterology 21d
  progress: Eating without vomiting.

dumping_syndrome:
  consults: [Nutrition]
  advice:
    - Eat six small meals rich in protein and fiber, avoid sugar, and drink 30 minutes apart from food.
  return_for: fainting, confusion or weight loss
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Episodes are fewer on the new diet.
  reviews: [Symptoms occur only after sweets., Weight is steady.]

cyclic_vomiting_syndrome:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [basic metabolic panel = no significant electrolyte change]
  acute: [normal_saline, ondansetron (IV)]
  home: [ondansetron 30d]
  later: [amitriptyline 365d unless child]
  consults: [Gastroenterology]
  advice: ["Keep regular sleep and meals, and take the antiemetic at the first sign of an attack."]
  return_for: green or bloody vomit, severe headache or decreased urination
  stay: 2
  course: The vomiting stopped and fluids were tolerated.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Well between episodes.
  reviews: [Attacks are fewer and shorter., None has needed hospital care.]

cannabinoid_hyperemesis_syndrome:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [basic metabolic panel = no significant electrolyte change, ecg = a normal QT interval]
  acute: [normal_saline, haloperidol|ondansetron once]
  home: [capsaicin 5d, ondansetron 5d]
  therapy: [counseling for cannabis cessation 56d = sustained abstinence]
  advice: [Stop cannabis completely to prevent further attacks.]
  return_for: inability to keep fluids down or decreased urination
  stay: 2
  course: The vomiting stopped and fluids were tolerated.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No vomiting since stopping cannabis.

gastrointestinal_bleeding:
  tests:
    - serial hemoglobin = stable by discharge
    - type and crossmatch = compatible units reserved
    - upper endoscopy and colonoscopy = no ongoing bleeding
  acute: [lactated_ringer_solution|normal_saline, pantoprazole|famotidine (IV)]
  support:
    - Nothing by mouth until endoscopy.
    - Keep two large-bore IV lines in place.
    - Monitor for bleeding, and transfuse for instability or a hemoglobin below 7 g/dL.
  home: [pantoprazole|omeprazole 56d, ferrous_sulfate 60d]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid NSAIDs and alcohol.]
  return_for: vomiting blood, black or bloody stool, or faintness
  stay: 3
  course: The bleeding stopped and did not recur.
  outlook: resolves
  follow_up: Gastroenterology 14d
  progress: No further bleeding, and energy is returning.
  monitor: [hemoglobin = improved]

upper_gastrointestinal_bleeding:
  tests:
    - serial hemoglobin = stable by discharge
    - type and crossmatch = compatible units reserved
    - upper_endoscopy = a bleeding source that was treated endoscopically
  outlook: resolves

celiac_disease:
  tests:
    - tissue transglutaminase IgA with total IgA = in keeping with celiac disease
    - ferritin = low
    - vitamin_d_level = low
  confirm: {test: small_bowel_biopsy, shows: villous atrophy with intraepithelial lymphocytes, days: 10}
  home: [ferrous_sulfate 90d if anemia|microcytosis|ferritin_low|pallor, cholecalciferol 365d]
  later: [ferrous_sulfate 90d unless anemia|microcytosis|ferritin_low|pallor]
  consults: [Gastroenterology, Nutrition]
  advice:
    - Keep eating gluten until the biopsy, then avoid wheat, barley and rye for life.
    - Advised screening of first-degree relatives.
  return_for: weight loss or diarrhea that continues on the diet
  outlook: controlled
  follow_up: Gastroenterology 56d
  progress: Feels much better on a gluten-free diet.
  monitor: [tissue transglutaminase antibodies = near normal, hemoglobin = normal]
  every: 365
  reviews:
    - Follows the diet, and stools are normal.
    - Energy and weight are good.
    - One accidental exposure caused brief symptoms.
  when:
    villous_atrophy:
      advice: ["Follow a strict gluten-free diet for life, with no wheat, barley or rye.", Advised screening of first-degree relatives.]

tropical_sprue:
  tests: [stool examination for ova and parasites = negative, tissue transglutaminase IgA = negative]
  confirm: {test: small_bowel_biopsy, shows: partial villous atrophy, days: 7}
  home: [tetracycline|doxycycline (250 mg PO QID) 90d, folic_acid (5 mg PO daily) 90d, cyanocobalamin 90d]
  consults: [Gastroenterology]
  return_for: dehydration, numbness or further weight loss
  outlook: resolves
  follow_up: Gastroenterology 28d
  progress: Stools are firmer, and weight is rising.

whipple_disease:
  tests:
    - spinal fluid Tropheryma whipplei PCR = negative
    - echocardiography = no vegetation
  confirm: {test: small_bowel_biopsy, shows: PAS-positive macrophages in the lamina propria, days: 5}
  home: [ceftriaxone|meropenem (2 g IV q24h) 14d]
  later: [trimethoprim_sulfamethoxazole|doxycycline 365d]
  consults: [Gastroenterology, Infectious Disease]
  advice: [Take the antibiotic for the full year to prevent a relapse.]
  return_for: confusion, abnormal eye movements, fever or a rash
  outlook: cured
  follow_up: Gastroenterology 14d
  progress: Appetite and energy are improving.
  every: 180
  reviews: ["Weight is up, and stools are normal.", No joint pain or change in memory.]

lactose_intolerance:
  home: [lactase_supplement 90d]
  advice:
    - Limit milk and ice cream.
    - Get calcium from hard cheese, yogurt or lactose-free milk.
  return_for: blood in the stool, weight loss or symptoms that continue without dairy
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Symptoms have resolved with less lactose.
  reviews: [Is comfortable as long as milk is limited., Calcium intake is adequate.]
  when:
    infant:
      home: []
      advice: ["Use a lactose-free formula, and give no juice or fruit until the diarrhea has stopped.", Give oral rehydration solution after each loose stool.]
      return_for: fewer wet diapers, drowsiness, vomiting or blood in the stool
      follow_up: Primary Care 3d
      reviews: [Feeds well and is gaining weight.]

small_intestinal_bacterial_overgrowth:
  tests: [vitamin_b12_level = low normal]
  confirm: {test: glucose hydrogen breath test, shows: an early rise in breath hydrogen, days: 5}
  home: [rifaximin|amoxicillin_clavulanate|metronidazole (550 mg PO TID) 14d]
  return_for: weight loss or symptoms that come back
  outlook: resolves
  follow_up: Gastroenterology 35d
  progress: The bloating and loose stools have resolved.

malabsorption:
  tests: [fecal_fat = elevated, tissue transglutaminase IgA = negative, fat-soluble vitamin levels = low]
  home: [multivitamin long, cholecalciferol long]
  consults: [Gastroenterology, Nutrition]
  advice: ["Eat frequent, nourishing meals and record the weight every week."]
  return_for: dehydration, bruising or further weight loss
  outlook: persists
  follow_up: Gastroenterology 21d
  progress: Weight has stopped falling.
  monitor: [fat-soluble vitamin levels = improved]
  reviews: [Weight is steady with supplements., Stools are less frequent.]

short_bowel_syndrome:
  tests: [electrolytes and magnesium = a mildly low magnesium, vitamin_b12_level = low normal]
  home:
    - loperamide long
    - multivitamin long
    - cyanocobalamin long
    - oral_rehydration_solution 90d
    - omeprazole|pantoprazole|famotidine 180d
  consults: [Gastroenterology, Nutrition]
  advice: ["Eat small, frequent meals, and sip rehydration solution instead of plain water."]
  return_for: dehydration, bruising or further weight loss
  outlook: persists
  follow_up: Gastroenterology 21d
  progress: Weight has stopped falling.
  monitor: [fat-soluble vitamin levels = improved]
  every: 180
  reviews: [Weight is steady with supplements., Stools are less frequent.]

inflammatory_bowel_disease:
  admit_if: [toxic_appearance, tachycardia]
  tests:
    - fecal_calprotectin = elevated
    - stool culture and Clostridioides difficile toxin = negative
    - complete blood count = mild anemia
    - creatinine
  confirm: {test: colonoscopy, shows: chronic active inflammation on biopsy, days: 5}
  acute:
    - lactated_ringer_solution|normal_saline
    - methylprednisolone (IV) if toxic_appearance|tachycardia|fever
  support: [Record stool output and examine the abdomen twice a day.]
  home:
    - mesalamine|sulfasalazine (4.8 g PO daily) 56d then 2.4 g long
    - prednisone (40 mg PO daily) 14d then 20 mg 14d then 10 mg 14d then 5 mg 14d if toxic_appearance|tachycardia|fever|mesalamine|sulfasalazine
  avoid: [nsaid, loperamide]
  consults: [Gastroenterology]
  advice:
    - Do not stop treatment when the symptoms improve.
    - Discussed colon cancer surveillance, starting 8 years after onset.
  return_for: fever, severe abdominal pain, a swollen abdomen, vomiting or heavy bleeding
  stay: 5
  course: The stools became fewer and less bloody.
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Less urgency and bleeding.
  monitor: [fecal_calprotectin = near normal, creatinine = stable]
  every: 180
  reviews:
    - Has formed stools with no blood or urgency.
    - No eye, joint or skin symptom.
    - Remains in remission without steroids.

crohn_disease:
  admit_if: [bowel_obstruction, intra_abdominal_abscess, toxic_appearance]
  tests:
    - fecal_calprotectin = elevated
    - stool culture and Clostridioides difficile toxin = negative
    - hepatitis B serology = no active infection
    - interferon-gamma release assay = negative
    - thiopurine methyltransferase activity = normal
  confirm: {test: colonoscopy, shows: patchy ulceration with chronic inflammation typical of Crohn disease, days: 7}
  acute:
    - lactated_ringer_solution|normal_saline
    - methylprednisolone (IV) unless intra_abdominal_abscess|perianal_abscess
  support: []
  home:
    - prednisone (40 mg PO daily) 14d then 30 mg 7d then 20 mg 14d then 10 mg 14d then 5 mg 7d
    - cholecalciferol 365d
  avoid: [nsaid]
  later: [azathioprine|infliximab long, influenza_vaccine, pneumococcal_vaccine]
  advice:
    - Avoid tobacco and NSAIDs.
    - Do not stop treatment when the symptoms improve.
  course: The pain and stool frequency improved, and a diet was tolerated.
  outlook: controlled
  progress: The bowel symptoms and appetite have improved.
  monitor: [complete blood count = stable, hepatic function panel = stable, fecal_calprotectin = near normal]
  reviews:
    - Has one or two formed stools a day, with no pain.
    - Weight is steady, with no perianal, eye or joint symptom.
    - Remains in remission without steroids.
  when:
    fistula|enteric_fistula|anal_fistula|perianal_abscess|pneumaturia|draining_sinus_tract:
      tests:
        - fecal_calprotectin = elevated
        - stool culture and Clostridioides difficile toxin = negative
        - hepatitis B serology = no active infection
        - interferon-gamma release assay = negative
        - thiopurine methyltransferase activity = normal
        - pelvic_mri = a fistula tract with no undrained abscess
      acute:
        - lactated_ringer_solution|normal_saline
        - ceftriaxone|ciprofloxacin|aztreonam (IV)
        - metronidazole (IV)
      home: [metronidazole 28d, ciprofloxacin 28d]
      later: [infliximab|adalimumab long, azathioprine long, influenza_vaccine, pneumococcal_vaccine]
      consults: [Gastroenterology, General Surgery]

ulcerative_colitis:
  confirm: {test: colonoscopy, shows: "continuous inflammation from the rectum, with chronic colitis on biopsy", days: 5}
  outlook: controlled

microscopic_colitis:
  tests: [tissue transglutaminase IgA = negative]
  confirm: {test: colonoscopy, shows: normal-looking mucosa with microscopic colitis on biopsy, days: 10}
  home: [budesonide (9 mg PO daily) 56d then 6 mg 14d then 3 mg 14d]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: ["Avoid tobacco and NSAIDs, and limit caffeine."]
  return_for: dehydration or blood in the stool
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: Stools are formed.
  reviews: [No diarrhea or night waking., Weight is steady.]

toxic_megacolon:
  tests:
    - stool Clostridioides difficile toxin
    - daily abdominal radiograph = persistent colonic dilation
    - lactate = normal by discharge
  acute:
    - lactated_ringer_solution|normal_saline
    - piperacillin_tazobactam|meropenem (IV)
    - methylprednisolone (IV) 3d if inflammatory_bowel_disease
    - vancomycin (500 mg PO QID) unless inflammatory_bowel_disease
  support:
    - Nothing by mouth, with maintenance IV fluids and strict intake and output.
    - Examine the abdomen every 4 hours.
  avoid: [loperamide, diphenoxylate_atropine, anticholinergic]
  operation: colectomy 2d
  operation_note: The dilated, friable colon was removed, and an end ileostomy was formed.
  consults: [General Surgery, Gastroenterology]
  advice: [Drink enough to keep up with the stoma output.]
  return_for: fever, abdominal pain or a high stoma output
  stay: 12
  course: The toxicity resolved after surgery, and stoma care was taught.
  outlook: cured
  follow_up: General Surgery 14d
  progress: The wound is healing and the stoma works well.
  reviews: [Manages the stoma independently., Weight and strength are returning.]

irritable_bowel_syndrome:
  tests: [hemoglobin = normal, tissue transglutaminase IgA = negative]
  home:
    - psyllium long
    - dicyclomine 60d unless elderly|constipation
    - polyethylene_glycol 60d if constipation unless diarrhea
  consults: [Nutrition]
  advice:
    - Reassured that the condition does not damage the bowel.
    - Try a low-FODMAP diet, with regular meals and exercise.
  return_for: blood in the stool, weight loss, fever or symptoms that wake from sleep
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The pain and bowel habit have improved.
  reviews: [Symptoms flare with stress but are manageable., No bleeding or weight loss.]

constipation:
  home: [polyethylene_glycol 60d unless infant, lactulose 14d if infant]
  advice: ["Increase fiber and fluids, stay active and sit on the toilet after meals."]
  return_for: vomiting, a swollen abdomen, blood in the stool or weight loss
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Is passing soft stools regularly.
  when:
    opioid:
      home: [polyethylene_glycol long, senna long]

fecal_impaction:
  home: [bisacodyl (10 mg PR daily) 3d unless child, polyethylene_glycol 90d]
  advice: [The rectum was cleared with an enema at this visit., "Increase fiber and fluids, stay active and sit on the toilet after meals."]
  return_for: vomiting, a swollen abdomen, blood in the stool or weight loss
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is passing soft stools regularly.

laxative_abuse:
  tests: [electrolytes and magnesium = a mildly low potassium, ecg = no significant QT prolongation]
  home: [psyllium 90d]
  avoid: [senna, bisacodyl, magnesium_citrate, magnesium_hydroxide]
  therapy: [cognitive behavioral therapy 140d = no further laxative use]
  consults: [Psychiatry, Nutrition]
  advice:
    - Explained that laxatives do not reduce body fat and can upset the heart rhythm.
    - Expect some bloating for a few weeks after stopping them.
    - Eating habits, mood and safety were reviewed.
  return_for: fainting, palpitations, weakness or thoughts of self-harm
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Has cut out stimulant laxatives.
  monitor: [electrolytes = normal]
  reviews: [Bowel habit is regular without stimulants., "Eats regular meals, and mood is steady."]

diverticulosis:
  admit_if: [hematochezia, painless_rectal_bleeding]
  tests:
    - colonoscopy if hematochezia|painless_rectal_bleeding = diverticula with no ongoing bleeding and no tumor
  home: [psyllium long]
  advice: [Eat a high-fiber diet and stay active.]
  return_for: abdominal pain with fever, or rectal bleeding
  stay: 2
  course: There was no further bleeding.
  outlook: controlled
  follow_up: Primary Care 60d
  progress: Stools are soft and regular.
  reviews: [No abdominal pain or bleeding., Continues the fiber.]

diverticular_bleeding:
  admit_if: []
  tests:
    - serial hemoglobin = stable by discharge
    - type and crossmatch = compatible units reserved
    - colonoscopy = diverticula with no ongoing bleeding and no tumor
  acute: [lactated_ringer_solution|normal_saline, polyethylene_glycol (4 L PO once) once unless child|colonoscopy]
  support:
    - Clear liquids only until the bleeding has stopped.
    - Keep two large-bore IV lines in place.
    - Monitor for bleeding, and transfuse for instability or a hemoglobin below 7 g/dL.
  home: [ferrous_sulfate 60d, psyllium long]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid NSAIDs.]
  return_for: vomiting blood, black or bloody stool, or faintness
  stay: 3
  course: The bleeding stopped and did not recur.
  outlook: resolves
  follow_up: Gastroenterology 14d
  progress: No further bleeding, and energy is returning.
  monitor: [hemoglobin = improved]
  reviews: []

angiodysplasia:
  admit_if: [hematochezia, melena]
  tests: [ferritin = low]
  home: [ferrous_sulfate 180d]
  avoid: [nsaid]
  operation: colonoscopy 3d = colonoscopy with argon plasma coagulation
  operation_note: Ectatic vessels in the right colon were treated with argon plasma coagulation.
  consults: [Gastroenterology]
  return_for: vomiting blood, black or bloody stool, or faintness
  stay: 3
  course: There was no further bleeding.
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: No further visible bleeding.
  monitor: [hemoglobin = stable]
  reviews: [No black or bloody stool., Energy is good.]

ischemic_colitis:
  tests:
    - lactate = normal by discharge
    - abdominal_ct = segmental thickening of the colon with no perforation
    - stool culture and Clostridioides difficile toxin = negative
  confirm: {test: colonoscopy, shows: segmental ischemic change without gangrene, days: 2}
  acute:
    - lactated_ringer_solution|normal_saline
    - ceftriaxone|ciprofloxacin|aztreonam (IV)
    - metronidazole (IV)
    - acetaminophen
  support: ["Bowel rest, with an abdominal examination every 6 hours."]
  avoid: [nsaid, decongestant, triptan]
  consults: [Gastroenterology, General Surgery]
  advice: [Stay well hydrated and avoid constipation.]
  return_for: fever, severe abdominal pain, a swollen abdomen, vomiting or heavy bleeding
  stay: 5
  course: The pain and bleeding subsided, and the diet was advanced.
  outlook: resolves
  follow_up: Gastroenterology 21d
  progress: Eating normally, with no pain or bleeding.
  when:
    peritoneal_signs|rebound_tenderness|pneumoperitoneum|abdominal_rigidity:
      tests: [lactate = elevated]
      confirm: null
      operation: colectomy 0d
      operation_note: The nonviable segment of colon was resected, and a stoma was formed.
      stay: 10
      follow_up: General Surgery 14d

chronic_mesenteric_ischemia:
  confirm: {test: ct_angiography, shows: tight stenoses of the mesenteric arteries, days: 4}
  home:
    - aspirin long
    - clopidogrel 110d unless anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless child|pregnant
  operation: angioplasty 18d = mesenteric angioplasty and stenting
  operation_note: The superior mesenteric artery was dilated and stented, with good flow.
  consults: [Vascular Surgery, Nutrition]
  advice: ["Eat small, frequent meals and avoid tobacco."]
  return_for: severe or constant abdominal pain, or bloody stool
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: Weight is steady on small meals.
  monitor: [mesenteric duplex ultrasound = a patent stent]
  every: 180
  reviews: [Eats full meals without pain., Appetite remains good.]

colonic_polyp:
  operation: polypectomy 14d
  operation_note: The polyp was removed completely at colonoscopy and held no cancer.
  consults: [Gastroenterology]
  advice: [Surveillance colonoscopy is due in 3 years.]
  return_for: rectal bleeding or severe abdominal pain
  outlook: cured
  follow_up: Primary Care 35d
  progress: No bleeding or pain.
  reviews: ["Bowel habit is regular, with no bleeding.", Surveillance is up to date.]

anal_cancer:
  tests:
    - pelvic_mri = a tumor of the anal canal
    - CT of the chest and abdomen = no distant metastases
    - HIV antigen and antibody test unless hiv_infection = negative
  confirm: {test: anoscopy with biopsy, shows: squamous cell carcinoma, days: 7}
  home: [docusate 60d]
  therapy: [chemoradiation with fluorouracil and mitomycin 42d = a complete response]
  consults: [Hematology and Oncology, General Surgery]
  return_for: heavy bleeding, fever or inability to pass stool
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has had no new symptoms.
  monitor: [anoscopy = no recurrence]
  every: 120
  reviews: ["No anal pain or bleeding, and continence is good.", No groin lump or weight loss.]
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      therapy: [palliative carboplatin and paclitaxel chemotherapy 140d = a partial response]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, where a palliative care nurse now visits.

carcinoid_syndrome:
  tests:
    - abdominal_ct = a neuroendocrine tumor with liver metastases
    - echocardiography = a mildly thickened tricuspid valve
    - chromogranin_a = elevated
  confirm: {test: urine_5_hiaa, shows: a markedly elevated 24-hour excretion, days: 4}
  acute: [octreotide (SC)]
  home: [octreotide (100 mcg SC TID) 28d, nicotinamide long]
  therapy: [monthly depot octreotide long]
  consults: [Hematology and Oncology]
  advice:
    - Avoid alcohol and other triggers of flushing.
    - Any anesthesiologist must know of this diagnosis beforehand.
  return_for: severe flushing with faintness, wheezing, leg swelling or vomiting
  stay: 4
  course: The symptoms eased with treatment.
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The episodes are much less frequent.
  monitor: [urine_5_hiaa = lower than at diagnosis, abdominal_ct = stable disease]
  every: 120
  reviews:
    - Flushing is rare, and stools are formed on most days.
    - Weight is steady, with no leg swelling or shortness of breath.
  when:
    spread:
      outlook: persists

carcinoid_tumor:
  tests: [chromogranin_a = elevated, CT of the chest and abdomen = no metastases]
  operation: bowel_resection 28d unless appendectomy
  operation_note: The segment with the tumor was resected with its lymph nodes.
  consults: [General Surgery, Hematology and Oncology]
  return_for: flushing, diarrhea, vomiting or abdominal pain
  stay: 4
  outlook: cured
  follow_up: General Surgery 14d
  progress: Has had no new symptoms.
  monitor: [chromogranin_a = normal]
  every: 365
  reviews:
    - No flushing or diarrhea.
    - No new pain, lump or weight loss.
    - Energy is back to normal, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      operation: null
      operation_note: null
      therapy: [monthly depot octreotide long]
      outlook: persists
      monitor: [abdominal_ct = stable disease]
      every: 120
      reviews: ["Weight is steady, with little flushing.", No new pain.]

viral_hepatitis:
  admit_if: [prolonged_prothrombin_time, asterixis, altered_mental_status]
  tests: ["inr = near normal"]
  confirm: {test: viral hepatitis serology, shows: acute viral hepatitis, days: 2}
  acute: [normal_saline, ondansetron (IV)]
  home: [ondansetron 5d if nausea|vomiting]
  consults: [Public Health]
  advice: ["Rest, and avoid alcohol and acetaminophen until the liver has recovered."]
  return_for: confusion, drowsiness, bleeding or inability to keep fluids down
  stay: 4
  course: Oral intake improved and the liver tests began to fall.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel = normal]

hepatitis_a:
  confirm: {test: hepatitis A IgM, shows: antibody of acute infection, days: 2}
  advice:
    - Rest, and avoid alcohol and acetaminophen until the liver has recovered.
    - Wash hands carefully and do not prepare food for others.
    - Advised that close contacts be vaccinated right away.
  outlook: resolves

hepatitis_b:
  admit_if: []
  tests:
    - hepatitis B DNA and e antigen = active viral replication
    - HIV antigen and antibody test unless hiv_infection = negative
    - liver ultrasound with elastography = no liver mass
  acute: []
  home: []
  later: [tenofovir|entecavir long unless child|antiretroviral, hepatitis_a_vaccine]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, use condoms and do not share needles or razors.
    - Advised testing and vaccination of sexual and household contacts.
    - Warned that stopping an antiviral without advice can cause a severe flare.
  return_for: jaundice, abdominal swelling, confusion or black stool
  stay: null
  course: null
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Has had no new symptoms.
  monitor:
    - hepatitis B DNA unless child = suppressed
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
  every: 180
  reviews: ["Feels well, with no jaundice or swelling.", Avoids alcohol and keeps up with surveillance.]

chronic_hepatitis_b:
  admit_if: [prolonged_prothrombin_time, asterixis, altered_mental_status]
  tests:
    - hepatic function panel = elevated transaminases
    - inr if jaundice
    - HBV DNA level = active hepatitis B replication
    - HIV antigen and antibody test unless hiv_infection = negative
    - liver ultrasound with elastography = no liver mass
  acute: []
  home: []
  later: [tenofovir|entecavir long unless child|antiretroviral, hepatitis_a_vaccine]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, use condoms and do not share needles or razors.
    - Advised testing and vaccination of sexual and household contacts.
    - Warned that stopping an antiviral without advice can cause a severe flare.
  return_for: jaundice, abdominal swelling, confusion or black stool
  stay: null
  course: null
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Has had no new symptoms.
  monitor:
    - hepatitis B DNA unless child = suppressed
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
  every: 180
  reviews: ["Feels well, with no jaundice or swelling.", Avoids alcohol and keeps up with surveillance.]

hepatitis_c:
  admit_if: []
  tests:
    - liver ultrasound with elastography unless cirrhosis = mild fibrosis and no liver mass
    - HIV antigen and antibody test unless hiv_infection = negative
    - hepatitis B surface antigen unless hepatitis_b = negative
    - liver ultrasound if cirrhosis = no liver mass
  confirm: {test: hepatitis C RNA, shows: detectable virus, days: 4}
  acute: []
  home: []
  therapy: [antiviral therapy 84d unless pregnant = undetectable hepatitis C RNA]
  later: [hepatitis_a_vaccine, hepatitis_b_vaccine]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, and do not share needles, razors or toothbrushes.
  return_for: jaundice, abdominal swelling, confusion or black stool
  stay: null
  course: null
  outlook: cured
  follow_up: Gastroenterology 28d
  progress: Has had no new symptoms.
  monitor: [hepatitis C RNA unless pregnant = undetectable, hepatic function panel = improved]
  reviews: ["Energy is good, with no jaundice or swelling.", Has had no new exposure.]

hepatitis_d:
  admit_if: [prolonged_prothrombin_time, asterixis]
  tests:
    - hepatitis B DNA = detected at a low level
    - inr = near normal
    - HIV antigen and antibody test unless hiv_infection = negative
  confirm: {test: hepatitis D RNA, shows: detectable virus, days: 5}
  acute: []
  home: []
  therapy: [pegylated interferon alfa 336d unless cirrhosis|pregnant = a fall in hepatitis D RNA]
  later: [tenofovir|entecavir long unless child|antiretroviral, hepatitis_a_vaccine]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, use condoms and do not share needles or razors.
    - Advised testing and vaccination of sexual and household contacts.
    - Warned that stopping an antiviral without advice can cause a severe flare.
  return_for: jaundice, abdominal swelling, confusion or black stool
  stay: null
  course: null
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Has had no new symptoms.
  monitor:
    - hepatitis B DNA unless child = suppressed
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
  every: 180
  reviews: ["Feels well, with no jaundice or swelling.", Avoids alcohol and keeps up with surveillance.]

hepatitis_e:
  admit_if: [prolonged_prothrombin_time, asterixis, pregnant, altered_mental_status]
  confirm: {test: hepatitis E IgM, shows: antibody of acute infection, days: 4}
  advice:
    - Rest, and avoid alcohol and acetaminophen until the liver has recovered.
    - Wash hands carefully and drink only safe water.
  outlook: resolves

alcoholic_hepatitis:
  tests:
    - liver ultrasound with elastography = a fatty liver with no mass
    - hepatitis B and C serology unless viral_hepatitis|hepatitis_b_surface_antigen_positive|hepatitis_b_core_antibody_positive|hepatitis_c_antibody_positive = nonreactive
    - inr = mildly elevated
    - blood and urine cultures = no growth
  acute:
    - thiamine (IV)
    - folic_acid
    - lorazepam if alcohol_withdrawal|tremor
    - prednisolone (40 mg PO daily) 28d then 20 mg 7d then 10 mg 7d if prolonged_prothrombin_time|asterixis
  support: [CIWA-Ar assessment every 4 hours; treat withdrawal at a score of 10 or more., "Give a high-calorie, high-protein diet."]
  avoid: [nsaid, renin_angiotensin_blocker]
  consults: [Gastroenterology, Nutrition, Social Work]
  stay: 7
  course: The bilirubin began to fall, and no infection or severe withdrawal developed.
  outlook: controlled
  follow_up: Gastroenterology 14d
  when:
    prolonged_prothrombin_time|asterixis:
      support:
        - CIWA-Ar assessment every 4 hours; treat withdrawal at a score of 10 or more.
        - Give a high-calorie, high-protein diet.
        - Hold any steroid for infection or bleeding, and check the Lille score on day 7.

alcoholic_liver_disease:
  tests:
    - liver ultrasound with elastography = a fatty liver with no mass
    - hepatitis B and C serology unless viral_hepatitis|hepatitis_b_surface_antigen_positive|hepatitis_b_core_antibody_positive|hepatitis_c_antibody_positive = nonreactive
    - inr = mildly elevated
  home: [thiamine 180d, folic_acid 180d]
  therapy: [outpatient treatment for alcohol use disorder 90d = sustained abstinence]
  later: [acamprosate 365d]
  consults: [Gastroenterology, Social Work]
  advice: ["Advised complete abstinence from alcohol, with medical supervision of any withdrawal."]
  return_for: shaking, a seizure, jaundice, confusion or black stool
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Has stopped drinking, with no withdrawal symptoms now.
  monitor: [hepatic function panel = improved]
  reviews: [Remains abstinent and attends a support group., "Appetite is good, with no jaundice or swelling."]

nonalcoholic_fatty_liver_disease:
  tests:
    - liver ultrasound with elastography = steatosis with low liver stiffness
    - hepatitis B and C serology unless viral_hepatitis|hepatitis_b_surface_antigen_positive|hepatitis_b_core_antibody_positive|hepatitis_c_antibody_positive = nonreactive
    - hemoglobin_a1c unless diabetes_mellitus = below the diabetic range
  consults: [Nutrition]
  advice:
    - Aim to lose 7 to 10 percent of body weight.
    - Exercise regularly, and avoid alcohol and sugary drinks.
  return_for: jaundice or abdominal swelling
  outlook: controlled
  follow_up: Primary Care 90d
  progress: Has changed to a healthier diet.
  monitor: [hepatic function panel = improved]
  reviews: [Continues regular exercise., No jaundice or swelling.]

cirrhosis:
  admit_if: [asterixis, hematemesis, melena, altered_mental_status]
  tests:
    - liver ultrasound with Doppler unless nodular_liver = a nodular liver with no mass
    - inr = mildly elevated
    - upper_endoscopy = no high-risk varices
    - paracentesis if ascites|fluid_wave|shifting_dullness = portal hypertensive fluid with no infection
    - hepatitis B and C serology unless viral_hepatitis|hepatitis_b_surface_antigen_positive|hepatitis_b_core_antibody_positive|hepatitis_c_antibody_positive = nonreactive
  acute:
    - albumin_infusion once if paracentesis
    - spironolactone (100 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - furosemide (40 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - lactulose long if asterixis|hepatic_encephalopathy|confusion
  home:
    - spironolactone (100 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - furosemide (40 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - lactulose long if asterixis|hepatic_encephalopathy|confusion
  avoid: [nsaid]
  later: [hepatitis_a_vaccine, influenza_vaccine, pneumococcal_vaccine]
  consults: [Gastroenterology, Nutrition]
  advice:
    - Avoid alcohol, NSAIDs and sedatives.
    - Limit sodium to 2 g a day, and eat enough protein.
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 5
  course: Liver and kidney function were stable by discharge.
  outlook: persists
  follow_up: Gastroenterology 14d
  progress: Weight is steady, with no confusion or bleeding.
  monitor:
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
    - basic metabolic panel = stable
  every: 180
  reviews:
    - No confusion, black stool or new swelling.
    - Follows a low-salt diet and drinks no alcohol.
    - Tires easily but manages daily activities, and keeps up with liver ultrasound every 6 months.
  when:
    ascites|fluid_wave|shifting_dullness:
      avoid: [nsaid, renin_angiotensin_blocker]

alcoholic_cirrhosis:
  admit_if: [asterixis, hematemesis, melena, altered_mental_status]
  tests:
    - liver ultrasound with Doppler unless nodular_liver = a nodular liver with no mass
    - inr = mildly elevated
    - upper_endoscopy = no high-risk varices
    - paracentesis if ascites|fluid_wave|shifting_dullness = portal hypertensive fluid with no infection
    - hepatitis B and C serology unless viral_hepatitis|hepatitis_b_surface_antigen_positive|hepatitis_b_core_antibody_positive|hepatitis_c_antibody_positive = nonreactive
  acute:
    - albumin_infusion once if paracentesis
    - spironolactone (100 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - furosemide (40 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - lactulose long if asterixis|hepatic_encephalopathy|confusion
    - thiamine (IV)
  support: [CIWA-Ar assessment every 4 hours; treat withdrawal at a score of 10 or more.]
  home:
    - spironolactone (100 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - furosemide (40 mg PO daily) long if ascites|fluid_wave|shifting_dullness unless elevated_creatinine
    - lactulose long if asterixis|hepatic_encephalopathy|confusion
    - thiamine long
    - folic_acid 180d
  avoid: [nsaid]
  therapy: [outpatient treatment for alcohol use disorder 90d = sustained abstinence]
  later: [hepatitis_a_vaccine, influenza_vaccine, pneumococcal_vaccine]
  consults: [Gastroenterology, Nutrition, Social Work]
  advice:
    - Advised complete abstinence from alcohol, with medical supervision of any withdrawal.
    - Avoid NSAIDs and sedatives.
    - Limit sodium to 2 g a day, and eat enough protein.
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 5
  course: Liver and kidney function were stable by discharge.
  outlook: persists
  follow_up: Gastroenterology 14d
  progress: Weight is steady, with no confusion or bleeding.
  monitor:
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
    - basic metabolic panel = stable
  every: 180
  reviews:
    - No confusion, black stool or new swelling.
    - Follows a low-salt diet and drinks no alcohol.
    - Tires easily but manages daily activities, and keeps up with liver ultrasound every 6 months.
  when:
    ascites|fluid_wave|shifting_dullness:
      avoid: [nsaid, renin_angiotensin_blocker]

portal_hypertension:
  tests:
    - liver ultrasound with Doppler = signs of portal hypertension
    - upper_endoscopy = varices with no active bleeding
  home: [nadolol|carvedilol|propranolol long]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid alcohol and NSAIDs.]
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Has had no bleeding or lightheadedness.
  monitor: [liver ultrasound = no liver mass, afp = normal, hepatic function panel = stable]
  every: 180
  reviews: [No vomiting of blood or black stool., "No dizziness, confusion or new swelling."]

ascites:
  admit_if: [fever, dyspnea, altered_mental_status]
  tests:
    - paracentesis = no sign of infection
    - liver ultrasound with Doppler = ascites with patent hepatic and portal veins
    - basic metabolic panel = stable sodium and creatinine
  acute: [albumin_infusion once if paracentesis]
  home:
    - spironolactone (100 mg PO daily) long unless elevated_creatinine|malignant_cells
    - furosemide (40 mg PO daily) long unless elevated_creatinine|malignant_cells
  avoid: [nsaid]
  consults: [Gastroenterology, Nutrition]
  advice:
    - Avoid alcohol, NSAIDs and sedatives.
    - Limit sodium to 2 g a day, and eat enough protein.
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 5
  course: Liver and kidney function were stable by discharge.
  outlook: persists
  follow_up: Gastroenterology 14d
  progress: Weight is steady, with no confusion or bleeding.
  monitor: [basic metabolic panel = stable]
  every: 180
  reviews:
    - No confusion, black stool or new swelling.
    - Follows a low-salt diet and drinks no alcohol.
    - Tires easily but manages daily activities.

spontaneous_bacterial_peritonitis:
  admit_if: [asterixis, hematemesis, melena, altered_mental_status]
  tests:
    - blood_culture = no growth
    - creatinine = stable by discharge
    - ascitic fluid culture = Escherichia coli
  confirm: {test: paracentesis, shows: more than 250 neutrophils per microliter, days: 0}
  acute:
    - cefotaxime|ceftriaxone|ciprofloxacin (IV) 5d
    - albumin_infusion (1.5 g/kg IV once) once
    - lactulose if confusion|asterixis
  support: ["Check the creatinine daily, and give a second dose of albumin (1 g/kg) on day 3."]
  home:
    - ciprofloxacin|trimethoprim_sulfamethoxazole (500 mg PO daily) long unless child
    - spironolactone (100 mg PO daily) long if cirrhosis unless elevated_creatinine|child
    - furosemide (40 mg PO daily) long if cirrhosis unless elevated_creatinine|child
  avoid: [nsaid, renin_angiotensin_blocker]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, NSAIDs and sedatives.
    - Limit sodium to 2 g a day, and eat enough protein.
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 6
  course: The infection responded, and kidney function remained stable.
  outlook: persists
  follow_up: Gastroenterology 14d
  progress: Weight is steady, with no confusion or bleeding.
  monitor:
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
    - basic metabolic panel = stable
  every: 180
  reviews:
    - No confusion, black stool or new swelling.
    - Follows a low-salt diet and drinks no alcohol.
    - Tires easily but manages daily activities, and keeps up with liver ultrasound every 6 months.

hepatic_encephalopathy:
  admit_if: [asterixis, hematemesis, melena, altered_mental_status]
  tests:
    - blood and urine cultures = no growth
    - basic metabolic panel = corrected with treatment
    - paracentesis if ascites = no sign of infection
    - liver ultrasound with Doppler = a patent portal vein
  acute: [lactulose long, rifaximin long]
  support: ["Neurologic checks every 4 hours, with fall and aspiration precautions."]
  home: [lactulose long, rifaximin long]
  avoid: [nsaid, benzodiazepine, opioid, zolpidem]
  consults: [Gastroenterology, Nutrition]
  advice:
    - Adjust the lactulose to give two or three soft stools a day.
    - Avoid alcohol and sedatives, and do not drive.
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 4
  course: Mental status returned to baseline.
  outlook: persists
  follow_up: Gastroenterology 14d
  progress: Weight is steady, with no confusion or bleeding.
  monitor:
    - liver ultrasound = no liver mass
    - afp = normal
    - hepatic function panel = stable
    - basic metabolic panel = stable
  every: 180
  reviews:
    - No confusion, black stool or new swelling.
    - Follows a low-salt diet and drinks no alcohol.
    - Tires easily but manages daily activities, and keeps up with liver ultrasound every 6 months.

hepatorenal_syndrome:
  tests: [urine_sodium = very low, renal_ultrasound = no obstruction, paracentesis = no sign of infection]
  acute: [albumin_infusion (1 g/kg IV q24h) 2d, octreotide (SC), midodrine (10 mg PO TID)]
  support: ["Strict intake and output, with daily weights."]
  home: [midodrine (10 mg PO TID) long]
  avoid: [nsaid, diuretic, renin_angiotensin_blocker, ace_inhibitor, beta_blocker, aminoglycoside]
  therapy: [evaluation for liver transplantation 30d]
  consults: [Gastroenterology, Nephrology, Palliative Care]
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 12
  course: Kidney function improved only in part.
  outlook: grave
  survival_months: 5
  follow_up: Gastroenterology 7d
  progress: Remains weak, with a low urine output.
  monitor: [creatinine = still elevated]
  reviews:
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, where a palliative care nurse now visits.

hepatopulmonary_syndrome:
  tests: [arterial_blood_gas_analysis = hypoxemia with a wide gradient]
  confirm: {test: contrast echocardiography, shows: late bubbles from an intrapulmonary shunt, days: 3}
  home: [supplemental_oxygen long]
  therapy: [evaluation for liver transplantation 60d = placement on the waiting list]
  consults: [Gastroenterology, Pulmonology]
  return_for: worsening shortness of breath, confusion or black stool
  outlook: persists
  follow_up: Gastroenterology 21d
  progress: More comfortable with oxygen.
  every: 90
  reviews: [Uses oxygen for most activities., "Shortness of breath is unchanged, with no confusion or bleeding."]

acute_liver_failure:
  tests:
    - serial INR and glucose = abnormal at first and then improving
    - acetaminophen_level
    - viral and autoimmune hepatitis panel
  acute: [n_acetylcysteine 3d, pantoprazole (IV), vitamin_k (IV) once, lactulose]
  support:
    - Hourly neurologic checks, with the head of the bed elevated.
    - Keep the liver transplant center informed daily.
  avoid: [nsaid, benzodiazepine]
  consults: [Gastroenterology]
  advice: ["Avoid alcohol, acetaminophen and herbal products."]
  return_for: confusion, drowsiness, bleeding or inability to keep fluids down
  stay: 12
  course: The mental status and liver function gradually recovered without a transplant.
  outlook: resolves
  follow_up: Gastroenterology 10d
  progress: Alert, with returning appetite.
  monitor: [hepatic function panel = improved, inr = normal]

drug_induced_liver_injury:
  admit_if: [prolonged_prothrombin_time, asterixis, altered_mental_status]
  tests:
    - inr = near normal
    - viral hepatitis serology = negative
    - abdominal_ultrasound = no biliary obstruction
  acute: [normal_saline, ondansetron (IV)]
  home: [ondansetron 5d if nausea|vomiting]
  advice: [Do not take the responsible product again., Avoid alcohol and herbal supplements.]
  return_for: confusion, drowsiness, bleeding or inability to keep fluids down
  stay: 4
  course: Oral intake improved and the liver tests began to fall.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel = improved]

ischemic_hepatitis:
  tests:
    - daily liver tests and INR = a sharp peak followed by a rapid fall
    - liver ultrasound with Doppler = patent vessels
    - echocardiography = reduced cardiac output
  support: ["Keep the mean arterial pressure above 65 mm Hg, and check the glucose every 4 hours."]
  avoid: [nsaid]
  consults: [Gastroenterology]
  return_for: confusion, drowsiness, bleeding or inability to keep fluids down
  stay: 7
  course: The transaminases fell quickly once the circulation was restored.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Appetite and strength are returning.
  monitor: [hepatic function panel = near normal]

autoimmune_hepatitis:
  admit_if: [prolonged_prothrombin_time, asterixis]
  tests: [igg = elevated, viral hepatitis serology = negative, thiopurine methyltransferase activity = normal]
  confirm: {test: liver_biopsy, shows: interface hepatitis with plasma cells, days: 5}
  home:
    - prednisone (40 mg PO daily) 14d then 30 mg 14d then 20 mg 14d then 10 mg 84d then 5 mg 180d
    - cholecalciferol 365d
  later: [azathioprine|mycophenolate (50 mg PO daily) long]
  consults: [Gastroenterology]
  advice: [Avoid alcohol., Do not stop the steroid suddenly.]
  return_for: jaundice, confusion, fever or bruising
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: Energy and appetite are better.
  monitor: [hepatic function panel = near normal, complete blood count = stable]
  every: 180
  reviews: ["Feels well, with no jaundice or joint pain.", Remains in remission.]

primary_biliary_cholangitis:
  tests: [abdominal_ultrasound = no biliary obstruction, bone_densitometry = mildly low bone density]
  confirm: {test: antimitochondrial antibodies, shows: a high titer, days: 4}
  home: [ursodiol long, cholestyramine 180d if pruritus, cholecalciferol long]
  consults: [Gastroenterology]
  advice: [Avoid alcohol.]
  return_for: jaundice, abdominal swelling or black stool
  outlook: controlled
  follow_up: Gastroenterology 60d
  progress: Is tolerating treatment and feels somewhat better.
  monitor: [alkaline_phosphatase = lower than at diagnosis, bilirubin = stable]
  every: 180
  reviews: ["Little itching, though some fatigue remains.", No swelling or bleeding.]
  when:
    pruritus:
      advice: [Take other medicines 1 hour before or 4 hours after the cholestyramine., Avoid alcohol.]

primary_sclerosing_cholangitis:
  admit_if: [fever]
  tests: [colonoscopy = no dysplasia, ca_19_9 = normal]
  confirm: {test: mrcp, shows: multifocal strictures and beading of the bile ducts, days: 5}
  acute: [piperacillin_tazobactam|meropenem|ciprofloxacin (IV) if fever]
  home: [ursodiol long, cholestyramine 180d if pruritus, cholecalciferol long]
  consults: [Gastroenterology]
  advice: [Avoid alcohol., Discussed yearly surveillance for bile duct and colon cancer.]
  return_for: fever, deepening jaundice or weight loss
  stay: 5
  course: The fever subsided.
  outlook: persists
  follow_up: Gastroenterology 42d
  progress: No fever or new symptoms.
  monitor: [hepatic function panel = stable cholestasis, mrcp = no dominant stricture or mass]
  every: 365
  reviews: [No episode of cholangitis., "Fatigue and itching are mild, and weight is steady."]
  when:
    pruritus:
      advice:
        - Take other medicines 1 hour before or 4 hours after the cholestyramine, and avoid alcohol.
        - Discussed yearly surveillance for bile duct and colon cancer.

hereditary_hemochromatosis:
  tests:
    - transferrin_saturation = elevated
    - liver ultrasound with elastography unless cirrhosis = mild fibrosis and no liver mass
    - hemoglobin_a1c unless diabetes_mellitus = below the diabetic range
    - liver ultrasound if cirrhosis = no liver mass
  confirm: {test: HFE genotyping, shows: C282Y homozygosity, days: 10}
  avoid: [ferrous_sulfate, vitamin_c]
  therapy: [weekly phlebotomy 270d = a ferritin below 100 ng/mL, maintenance phlebotomy every 3 months long]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, iron and vitamin C supplements, and raw shellfish.
    - Explained phlebotomy, with a hemoglobin check before each session and a monthly ferritin.
    - Advised testing of first-degree relatives.
  return_for: shortness of breath, palpitations, jaundice or abdominal swelling
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Has had no new symptoms.
  monitor: [ferritin = in the target range, hepatic function panel = stable]
  every: 180
  reviews: ["Energy is better, and phlebotomy is well tolerated.", No shortness of breath or abdominal swelling.]

wilson_disease:
  admit_if: [prolonged_prothrombin_time, asterixis]
  tests: [ceruloplasmin = low, slit_lamp_examination = Kayser-Fleischer rings]
  confirm: {test: urine_copper, shows: an elevated 24-hour excretion, days: 4}
  home: [penicillamine|trientine (250 mg PO BID) 14d then 500 mg long, pyridoxine (25 mg PO daily) long]
  consults: [Gastroenterology, Neurology, Genetic Counseling]
  advice:
    - Never stop the treatment, because of the risk of liver failure.
    - Avoid liver, shellfish, nuts and chocolate.
    - Advised testing of siblings.
  return_for: fever, a rash, jaundice or worsening speech or movement
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Is tolerating treatment, with no neurologic worsening.
  monitor: [urine_copper = in the treatment range, complete blood count = stable, urinalysis = no protein]
  every: 180
  reviews: [Symptoms are slowly improving., "Takes every dose, and mood is steady."]

gilbert_syndrome:
  tests: [reticulocyte_count = normal, direct_bilirubin = normal]
  advice:
    - Reassured that this is harmless and needs no treatment.
    - Explained that mild jaundice can recur with fasting, illness or exertion.
  return_for: dark urine, pale stool or abdominal pain
  outlook: normal

crigler_najjar_syndrome:
  admit_if: [infant]
  tests: [direct Coombs test = negative]
  confirm: {test: UGT1A1 gene testing, shows: pathogenic variants in both copies, days: 14}
  acute: [phototherapy]
  support: ["Check the bilirubin every 6 hours, and watch for changes in tone or alertness."]
  home: [phenobarbital long]
  therapy: [nightly home phototherapy long if infant]
  consults: [Gastroenterology, Medical Genetics]
  advice: ["Avoid fasting, and have the bilirubin checked during any illness."]
  return_for: deepening jaundice, sleepiness, arching or poor feeding
  stay: 7
  course: The bilirubin fell to a safe level.
  outlook: persists
  follow_up: Gastroenterology 7d
  progress: Alert, with stable jaundice.
  monitor: [bilirubin = elevated but below the danger level]
  every: 120
  reviews: ["Jaundice is unchanged, with no new neurologic symptom.", Treatment is given every day.]

dubin_johnson_syndrome:
  tests: [urine coproporphyrins = mostly isomer I, abdominal_ultrasound = no biliary obstruction]
  advice:
    - Reassured that this is harmless and needs no treatment.
    - Explained that the jaundice can deepen with illness or some medicines.
  return_for: itching, pale stool, fever or abdominal pain
  outlook: normal

rotor_syndrome:
  tests: [urine coproporphyrins = an elevated total excretion, abdominal_ultrasound = no biliary obstruction]
  advice:
    - Reassured that this is harmless and needs no treatment.
    - Explained that the jaundice can deepen with illness or some medicines.
  return_for: itching, pale stool, fever or abdominal pain
  outlook: normal

reye_syndrome:
  tests:
    - ammonia = elevated
    - serial glucose and INR = corrected with treatment
    - acylcarnitine profile = no inborn error
    - head_ct = cerebral edema with no bleed
  acute: [dextrose once if hypoglycemia, vitamin_k (IV) once, mannitol once if coma|papilledema|unresponsiveness]
  support: ["Hourly neurologic checks, with the head elevated and a continuous glucose infusion."]
  avoid: [aspirin, bismuth_subsalicylate, valproate]
  consults: [Neurology, Gastroenterology]
  advice: [Never give aspirin or other salicylates.]
  return_for: vomiting, confusion or a seizure
  stay: 9
  course: Alertness and liver function gradually recovered.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Alert and active again.
  monitor: [hepatic function panel = normal]

budd_chiari_syndrome:
  tests: [JAK2 and thrombophilia testing, upper_endoscopy = no bleeding varices]
  confirm: {test: liver ultrasound with Doppler, shows: thrombosis of the hepatic veins, days: 0}
  acute: [enoxaparin|heparin]
  home: [warfarin|enoxaparin long, spironolactone (100 mg PO daily) 180d if ascites]
  avoid: [oral_contraceptive, estrogen_therapy, nsaid]
  consults: [Gastroenterology, Hematology and Oncology]
  advice: [Continue the anticoagulant for life., Avoid estrogen and limit salt.]
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 7
  course: The pain eased and liver function stabilized.
  outlook: controlled
  follow_up: Gastroenterology 7d
  progress: The abdomen is more comfortable, with no bleeding.
  monitor: [inr = in the target range, liver ultrasound with Doppler = no new thrombosis or mass]
  every: 180
  reviews: [No abdominal swelling or bleeding., Takes the anticoagulant every day.]

portal_vein_thrombosis:
  tests: [JAK2 and thrombophilia testing, upper_endoscopy = no bleeding varices]
  confirm: {test: liver ultrasound with Doppler, shows: thrombus in the portal vein, days: 0}
  acute: [enoxaparin|heparin]
  home: [warfarin|enoxaparin 180d]
  avoid: [oral_contraceptive, estrogen_therapy, nsaid]
  consults: [Gastroenterology, Hematology and Oncology]
  advice: [Avoid estrogen and NSAIDs.]
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 4
  course: The pain eased, with no sign of bowel ischemia.
  outlook: controlled
  follow_up: Gastroenterology 7d
  progress: The abdomen is more comfortable, with no bleeding.
  monitor: [liver ultrasound with Doppler = improved portal flow]
  every: 180
  reviews: [No abdominal swelling or bleeding., Takes the anticoagulant every day.]

splenic_vein_thrombosis:
  tests: [upper_endoscopy = gastric varices, serial hemoglobin = stable by discharge]
  confirm: {test: abdominal_ct, shows: an occluded splenic vein with collaterals, days: 0}
  avoid: [nsaid]
  operation: splenectomy 3d if hematemesis|melena
  operation_note: The spleen was removed, and the gastric varices collapsed.
  consults: [Gastroenterology, General Surgery]
  return_for: vomiting blood, black or bloody stool, or faintness
  stay: 6
  course: There was no bleeding in the days before discharge.
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: No bleeding or new pain.
  reviews: [No vomiting of blood or black stool., Appetite is good.]

hepatocellular_carcinoma:
  tests: [afp = elevated, chest_ct = no metastases, hepatitis B and C serology unless viral_hepatitis|hepatitis_b_surface_antigen_positive|hepatitis_b_core_antibody_positive|hepatitis_c_antibody_positive = nonreactive, inr = near normal]
  confirm: {test: multiphase liver MRI unless arterial_enhancement_with_washout, shows: a mass with arterial enhancement and washout, days: 5}
  avoid: [nsaid]
  therapy: [transarterial chemoembolization 84d = a partial response]
  later: [sorafenib 180d]
  consults: [Gastroenterology, Hematology and Oncology]
  advice: [Avoid alcohol.]
  return_for: confusion, vomiting blood, black stool, fever or increasing abdominal swelling
  stay: 4
  course: Symptoms were controlled and staging was completed.
  outlook: grave
  survival_months: 20
  follow_up: Hematology and Oncology 14d
  progress: The tumor board has reviewed the imaging.
  monitor: [afp = still elevated]
  every: 90
  reviews:
    - Tires easily but manages daily activities.
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, where a palliative care nurse now visits.
  when:
    spread:
      tests: [afp = elevated]
      therapy: []
      consults: [Hematology and Oncology, Palliative Care]
      outlook: grave
      survival_months: 8

liver_metastases:
  tests: ["CT of the chest and abdomen = multiple liver lesions"]
  confirm: {test: liver_biopsy, shows: metastatic carcinoma, days: 7}
  therapy: [palliative chemotherapy 126d = stable disease]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology, Palliative Care]
  return_for: jaundice, confusion, fever or uncontrolled pain
  stay: 4
  course: Symptoms were controlled.
  outlook: grave
  survival_months: 12
  follow_up: Hematology and Oncology 14d
  progress: Appetite and energy remain poor.
  reviews:
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, where a palliative care nurse now visits.

hepatic_adenoma:
  tests: [afp = normal]
  confirm: {test: abdominal_mri, shows: a hepatocellular adenoma, days: 7}
  avoid: [hormonal_contraceptive, estrogen_therapy, androgen]
  operation: hepatectomy 42d if male|right_upper_quadrant_pain|abdominal_pain
  operation_note: The adenoma was resected with a grossly clear margin.
  consults: [Gastroenterology, General Surgery]
  advice:
    - Avoid estrogen and anabolic steroids, and use nonhormonal contraception.
    - Seek advice before a pregnancy.
  return_for: sudden abdominal pain or faintness
  stay: 4
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: No sudden or severe pain.
  monitor: [abdominal_mri = no growing lesion]
  every: 180
  reviews: [No abdominal pain., Remains off hormones.]

focal_nodular_hyperplasia:
  confirm: {test: abdominal_mri, shows: "a lesion with a central scar, typical of focal nodular hyperplasia", days: 7}
  advice: [Reassured that the lesion is benign and needs no treatment.]
  return_for: lasting abdominal pain
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Has had no new symptoms.

hepatic_hemangioma:
  confirm: {test: abdominal_mri, shows: peripheral nodular enhancement typical of a hemangioma, days: 7}
  advice: [Reassured that the lesion is benign and needs no treatment or biopsy.]
  return_for: lasting abdominal pain
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Has had no new symptoms.

hepatic_angiosarcoma:
  tests: [CT of the chest and abdomen = multifocal vascular liver masses]
  confirm: {test: liver_biopsy, shows: angiosarcoma, days: 7}
  therapy: [palliative paclitaxel chemotherapy 84d = progression on CT]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology, Palliative Care]
  return_for: sudden abdominal pain, faintness, jaundice or confusion
  stay: 4
  course: Symptoms were controlled.
  outlook: grave
  survival_months: 6
  follow_up: Hematology and Oncology 14d
  progress: Appetite and energy remain poor.
  reviews:
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, where a palliative care nurse now visits.

pyogenic_liver_abscess:
  tests:
    - blood_culture = Escherichia coli
    - Entamoeba serology = negative
  confirm: {test: abdominal_ct, shows: a rim-enhancing liver collection, days: 0}
  acute: [ceftriaxone|ciprofloxacin (2 g IV q24h), metronidazole (IV), lactated_ringer_solution|normal_saline]
  home: [amoxicillin_clavulanate|moxifloxacin|clindamycin 28d]
  operation: percutaneous_drainage 1d
  operation_note: A drain was placed under image guidance, and pus was sent for culture.
  consults: [Gastroenterology, Infectious Disease]
  return_for: fever, jaundice or worsening pain
  stay: 9
  course: The fever subsided, and the drain was removed once its output had stopped.
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: No fever, and appetite is back.
  monitor: [abdominal_ultrasound = resolution of the collection]

cholelithiasis:
  tests: [alt = normal, alkaline_phosphatase = normal, bilirubin = normal]
  confirm: {test: abdominal_ultrasound, shows: gallstones with no wall thickening, days: 0}
  advice: [Reassured that the stones need no treatment while they cause no symptoms.]
  return_for: pain that lasts more than 6 hours, fever or jaundice
  outlook: controlled
  follow_up: Primary Care 90d
  progress: No attack of pain.
  reviews: [No pain after meals., No fever or jaundice.]
  when:
    abdominal_pain|right_upper_quadrant_pain|epigastric_pain|pain_after_fatty_meals:
      home: [ibuprofen|acetaminophen 7d]
      operation: laparoscopic_cholecystectomy 28d
      operation_note: The gallbladder held stones and was removed intact after the duct and artery were identified.
      consults: [General Surgery]
      advice: [Avoid fatty meals until the operation.]
      outlook: resolves
      follow_up: General Surgery 14d
      progress: Has had no prolonged attack, fever or jaundice.
      reviews: []

biliary_colic:
  tests: [alt = normal, alkaline_phosphatase = normal, bilirubin = normal, lipase = normal]
  confirm: {test: abdominal_ultrasound, shows: gallstones with no wall thickening, days: 0}
  acute: [ketorolac|morphine (IV) once]
  home: [ibuprofen|acetaminophen 7d]
  operation: laparoscopic_cholecystectomy 28d
  operation_note: The gallbladder held stones and was removed intact after the duct and artery were identified.
  consults: [General Surgery]
  advice: [Avoid fatty meals until the operation.]
  outlook: resolves
  follow_up: General Surgery 14d
  progress: Has had no prolonged attack, fever or jaundice.
  reviews: []

choledocholithiasis:
  tests: [hepatic function panel = a cholestatic pattern, abdominal_ultrasound = a dilated common bile duct]
  acute: [lactated_ringer_solution|normal_saline, hydromorphone|morphine (IV), ondansetron (IV)]
  support: [Nothing by mouth before the procedure.]
  operation: ercp 1d
  operation_note: A sphincterotomy was made, and the duct was cleared of stones.
  therapy: [laparoscopic cholecystectomy once unless cholecystectomy]
  consults: [Gastroenterology, General Surgery]
  advice: [Eat low-fat meals.]
  return_for: pain that lasts more than 6 hours, fever or jaundice
  stay: 3
  course: The pain subsided and the liver tests improved.
  outlook: resolves
  follow_up: General Surgery 10d
  progress: No pain, fever or jaundice.
  monitor: [hepatic function panel = normal]

acute_cholangitis:
  tests:
    - hepatic function panel = a cholestatic pattern
    - abdominal_ultrasound = a dilated common bile duct
    - blood_culture = Escherichia coli
  acute:
    - lactated_ringer_solution|normal_saline
    - piperacillin_tazobactam|meropenem|ciprofloxacin (IV)
    - hydromorphone|morphine (IV)
  support: [Nothing by mouth before the procedure.]
  home: [amoxicillin_clavulanate|ciprofloxacin 4d]
  operation: ercp 0d
  operation_note: The obstructed duct was drained of purulent bile, and flow was restored.
  therapy: [laparoscopic cholecystectomy once unless cholecystectomy]
  consults: [Gastroenterology, General Surgery]
  advice: [Eat low-fat meals.]
  return_for: pain that lasts more than 6 hours, fever or jaundice
  stay: 5
  course: The fever subsided and the bilirubin fell after drainage.
  outlook: resolves
  follow_up: General Surgery 10d
  progress: No pain, fever or jaundice.
  monitor: [hepatic function panel = normal]

sphincter_of_oddi_dysfunction:
  tests: [mrcp = no stone or tumor, hepatic function panel = mildly elevated during an attack]
  home: [hyoscyamine 60d]
  avoid: [opioid]
  operation: ercp 28d if dilated_bile_ducts|elevated_transaminases
  operation_note: A biliary sphincterotomy was made.
  consults: [Gastroenterology]
  return_for: pain that lasts more than 6 hours, fever or jaundice
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: The attacks are less frequent.
  reviews: [Only occasional mild pain., No fever or jaundice.]

cholangiocarcinoma:
  admit_if: [fever]
  tests: [ca_19_9 = elevated, mrcp = an unresectable bile duct tumor]
  confirm: {test: bile duct biopsy, shows: adenocarcinoma, days: 7}
  acute: [piperacillin_tazobactam|meropenem (IV) if fever]
  operation: ercp 3d if jaundice
  operation_note: The stricture was brushed and stented, and bile drained freely.
  therapy: [palliative gemcitabine and cisplatin chemotherapy 168d = stable disease]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology, Gastroenterology, Palliative Care]
  return_for: jaundice, confusion, fever or uncontrolled pain
  stay: 4
  course: Symptoms were controlled.
  outlook: grave
  survival_months: 11
  follow_up: Hematology and Oncology 14d
  progress: Appetite and energy remain poor.
  reviews:
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, where a palliative care nurse now visits.

gallbladder_cancer:
  tests: [ca_19_9 = elevated, abdominal_ct = a gallbladder mass that invades the liver]
  confirm: {test: image-guided biopsy, shows: adenocarcinoma of the gallbladder, days: 7}
  operation: ercp 3d if jaundice
  operation_note: The stricture was brushed and stented, and bile drained freely.
  therapy: [palliative gemcitabine and cisplatin chemotherapy 168d = stable disease]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology, Gastroenterology, Palliative Care]
  return_for: jaundice, confusion, fever or uncontrolled pain
  stay: 4
  course: Symptoms were controlled.
  outlook: grave
  survival_months: 9
  follow_up: Hematology and Oncology 14d
  progress: Appetite and energy remain poor.
  reviews:
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, where a palliative care nurse now visits.

gallstone_pancreatitis:
  tests:
    - lipase = more than three times the upper limit
    - hepatic function panel = elevated at first and then falling
    - abdominal_ultrasound = gallstones
  operation: laparoscopic_cholecystectomy 3d
  operation_note: The gallbladder held small stones and was removed, and a cholangiogram showed a clear duct.
  consults: [General Surgery]
  advice: [Eat small low-fat meals.]
  course: The pain subsided, and no organ failure developed.
  outlook: resolves
  follow_up: General Surgery 14d

chronic_pancreatitis:
  tests: [fecal_elastase = low, hemoglobin_a1c unless diabetes_mellitus = below the diabetic range]
  confirm: {test: abdominal_ct, shows: "a calcified, atrophic pancreas with no mass", days: 3}
  home:
    - pancrelipase long
    - cholecalciferol long
    - acetaminophen 30d
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless child|pregnant
  consults: [Gastroenterology, Nutrition]
  advice: [Avoid alcohol and tobacco completely., Take the enzymes with every meal and snack.]
  return_for: severe pain, jaundice, marked thirst or weight loss
  stay: 4
  course: The pain eased and a diet was tolerated.
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Digestion is better, and weight is steady.
  monitor: [hemoglobin_a1c = stable]
  every: 180
  reviews: [The pain is intermittent and manageable., "Stools are formed, and weight is steady."]

exocrine_pancreatic_insufficiency:
  tests: [fat-soluble vitamin levels = low, abdominal_ct = no pancreatic mass]
  confirm: {test: fecal_elastase, shows: a low level, days: 4}
  home: [pancrelipase long, multivitamin long, cholecalciferol long]
  consults: [Gastroenterology, Nutrition]
  advice: [Avoid alcohol and tobacco completely., Take the enzymes with every meal and snack.]
  return_for: severe pain, jaundice, marked thirst or weight loss
  stay: 4
  course: The pain eased and a diet was tolerated.
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Digestion is better, and weight is steady.
  monitor: [hemoglobin_a1c = stable]
  every: 180
  reviews: [Stools are formed and no longer greasy., Weight is steady.]

pancreatic_pseudocyst:
  admit_if: [vomiting, fever]
  confirm: {test: abdominal_ct, shows: a walled-off fluid collection beside the pancreas, days: 0}
  home: [acetaminophen 14d]
  operation: endoscopic_ultrasound 14d if abdominal_pain|vomiting|early_satiety|epigastric_pain = endoscopic cystogastrostomy
  operation_note: The cyst was drained into the stomach through a stent.
  consults: [Gastroenterology]
  advice: [Avoid alcohol and eat small low-fat meals.]
  return_for: fever, sudden severe pain, vomiting or faintness
  stay: 4
  course: A diet was tolerated.
  outlook: resolves
  follow_up: Gastroenterology 42d
  progress: Eating comfortably.
  monitor: [abdominal_ct = a much smaller collection]

food_protein_induced_allergic_proctocolitis:
  advice:
    - Remove cow's milk and soy from the breastfeeding parent's diet, and use only an extensively hydrolyzed formula for any bottles.
    - Reassured that this is usually outgrown by the first birthday.
  return_for: pallor, repeated vomiting, poor feeding or heavier bleeding
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The stools look normal, and feeding is going well.
  when:
    formula_feeding:
      advice: [Change to an extensively hydrolyzed formula., Reassured that this is usually outgrown by the first birthday.]

choledochal_cyst:
  admit_if: [fever]
  tests: [hepatic function panel = mild cholestasis]
  confirm: {test: mrcp, shows: cystic dilation of the bile duct, days: 4}
  acute: [piperacillin_tazobactam|meropenem|ciprofloxacin (IV) if fever]
  operation: laparotomy 28d = cyst excision with hepaticojejunostomy
  operation_note: The cyst and gallbladder were excised, and a Roux-en-Y hepaticojejunostomy was made.
  consults: [General Surgery]
  advice: [Discussed the risks of infection and cancer if the cyst is left in place.]
  return_for: pain that lasts more than 6 hours, fever or jaundice
  stay: 6
  course: There was no ongoing biliary infection.
  outlook: cured
  follow_up: General Surgery 14d
  progress: No fever or new symptoms.
  monitor: [hepatic function panel = normal]
  every: 365
  reviews: ["No pain, fever or jaundice.", Eating normally.]

annular_pancreas:
  admit_if: [infant, vomiting]
  tests: [upper gastrointestinal contrast study = narrowing of the second part of the duodenum]
  acute: [nasogastric_tube_placement, normal_saline]
  support: ["Nothing by mouth, with maintenance IV fluids and strict intake and output."]
  operation: laparotomy 2d if infant|vomiting = duodenoduodenostomy
  operation_note: The narrowed duodenum was bypassed, and the ring of pancreas was left intact.
  consults: [General Surgery]
  return_for: vomiting or abdominal pain
  stay: 10
  course: Feeding was advanced without vomiting.
  outlook: resolves
  follow_up: General Surgery 21d
  progress: Feeding well without vomiting.

pancreas_divisum:
  confirm: {test: mrcp, shows: separate dorsal and ventral pancreatic ducts, days: 5}
  consults: [Gastroenterology]
  advice: [Explained that this variant is common and often harmless., Avoid alcohol and tobacco.]
  return_for: severe abdominal pain or vomiting
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: No new attack of pain.
  reviews: [No attack of pancreatitis., Eating normally.]

radiation_proctitis:
  tests: [hemoglobin = mildly reduced]
  confirm: {test: sigmoidoscopy, shows: "pale, friable rectal mucosa with telangiectasias", days: 7}
  home: [sucralfate (2 g PR BID) 42d, psyllium long]
  consults: [Gastroenterology]
  return_for: heavy bleeding, faintness or trouble passing stool
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: The bleeding and urgency are less.
  reviews: [Only occasional spotting., Bowel control is good.]

hepatoblastoma:
  tests:
    - afp = markedly elevated
    - CT of the chest and abdomen = a large liver mass
  confirm: {test: liver_biopsy, shows: hepatoblastoma, days: 4}
  before_operation: [cisplatin chemotherapy 56d = a partial response on CT]
  operation: hepatectomy 21d
  operation_note: The tumor was resected with grossly clear margins.
  therapy: [adjuvant cisplatin chemotherapy 42d = a normal AFP]
  consults: [Hematology and Oncology, Pediatric Surgery]
  return_for: fever, vomiting or abdominal swelling
  stay: 6
  course: Staging was completed and central access was placed.
  outlook: cured
  follow_up: Hematology and Oncology 7d
  progress: Comfortable and feeding.
  monitor: [afp = normal, audiometry = stable hearing]
  every: 120
  reviews: [Growing well and active., No abdominal swelling or pain.]

helicobacter_pylori_gastritis:
  tests: []
  confirm: {test: Helicobacter pylori stool antigen, shows: Helicobacter pylori antigen, days: 2}
  home:
    - omeprazole|pantoprazole (20 mg PO BID) 14d
    - amoxicillin|metronidazole (1000 mg PO BID) 14d
    - clarithromycin|tetracycline 14d
  avoid: []
  advice: [Finish all 14 days of treatment.]
  outlook: resolves
  follow_up: Primary Care 49d
  monitor: [urea breath test = negative]

acute_hepatitis_b:
  admit_if: [prolonged_prothrombin_time, asterixis, altered_mental_status]
  tests:
    - inr = near normal
    - HIV antigen and antibody test unless hiv_infection = negative
    - hepatitis C antibody unless hepatitis_c|hepatitis_c_antibody_positive = nonreactive
  confirm: {test: hepatitis B serology, shows: surface antigen with IgM core antibody, days: 2}
  acute: [normal_saline, ondansetron (IV)]
  home: [ondansetron 5d if nausea|vomiting]
  later: []
  consults: [Public Health]
  advice:
    - Rest, and avoid alcohol and acetaminophen until the liver has recovered.
    - Use condoms, and do not share needles or razors.
    - Advised testing and vaccination of sexual and household contacts.
  return_for: confusion, drowsiness, bleeding or inability to keep fluids down
  stay: 4
  course: Oral intake improved and the liver tests began to fall.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel = normal, hepatitis B surface antigen = no longer detected]
  every: null
  reviews: []

acute_hepatitis_c:
  admit_if: [prolonged_prothrombin_time, asterixis]
  tests:
    - inr = near normal
    - HIV antigen and antibody test unless hiv_infection = negative
  confirm: {test: hepatitis C RNA, shows: detectable virus, days: 4}
  acute: []
  home: []
  therapy: [antiviral therapy 168d unless pregnant = undetectable hepatitis C RNA]
  later: [hepatitis_a_vaccine, hepatitis_b_vaccine]
  consults: [Gastroenterology]
  advice:
    - Avoid alcohol, and do not share needles, razors or toothbrushes.
  return_for: confusion, drowsiness, bleeding or inability to keep fluids down
  stay: null
  course: null
  outlook: cured
  follow_up: Gastroenterology 28d
  progress: Has had no new symptoms.
  monitor: [hepatitis C RNA unless pregnant = undetectable, hepatic function panel = improved]
  reviews: ["Energy is good, with no jaundice or swelling.", Has had no new exposure.]

alcoholic_pancreatitis:
  tests: [lipase = more than three times the upper limit, abdominal_ultrasound = no gallstones]
  acute:
    - lactated_ringer_solution 2d
    - hydromorphone|morphine (IV)
    - ondansetron (IV)
    - thiamine (IV)
    - lorazepam if alcohol_withdrawal|tremor
  support: [Start a low-fat diet as soon as it is tolerated., CIWA-Ar assessment every 4 hours; treat withdrawal at a score of 10 or more.]
  home: [acetaminophen 5d, thiamine 90d, folic_acid 90d]
  operation: null
  operation_note: null
  therapy: [outpatient treatment for alcohol use disorder 90d = sustained abstinence]
  later: [naltrexone|acamprosate 180d unless opioid|cirrhosis]
  consults: [Social Work]
  advice: [Avoid alcohol completely., Eat small low-fat meals.]
  course: The pain subsided, and no organ failure developed.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Eating normally and has not been drinking.

alcoholic_chronic_pancreatitis:
  confirm: {test: abdominal_ct, shows: "a calcified, atrophic pancreas with no mass", days: 3}
  home:
    - pancrelipase long
    - cholecalciferol long
    - acetaminophen 30d
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless child|pregnant
    - thiamine 180d
  therapy: [outpatient treatment for alcohol use disorder 90d = sustained abstinence]
  consults: [Gastroenterology, Nutrition, Social Work]
  outlook: persists

pancreatic_abscess:
  tests: ["blood_culture = no growth"]
  confirm: {test: abdominal_ct, shows: an infected collection of pancreatic necrosis, days: 0}
  acute:
    - lactated_ringer_solution|normal_saline
    - meropenem|piperacillin_tazobactam|ciprofloxacin (IV)
    - hydromorphone|morphine (IV)
  support: [Feed by mouth or by tube as soon as it is tolerated.]
  operation: percutaneous_drainage 2d
  operation_note: A drain was placed in the collection, and purulent debris was cultured.
  consults: [Gastroenterology, General Surgery, Nutrition]
  advice: [Eat small low-fat meals.]
  stay: 18
  course: The fever subsided and the collection shrank with drainage.
  outlook: resolves
  follow_up: Gastroenterology 14d
  progress: No fever, and appetite is returning.
  monitor: [abdominal_ct = a resolving collection]

lower_gastrointestinal_bleeding:
  tests:
    - serial hemoglobin = stable by discharge
    - type and crossmatch = compatible units reserved
    - colonoscopy = no ongoing bleeding
  acute: [lactated_ringer_solution|normal_saline, polyethylene_glycol (4 L PO once) once unless child]
  support:
    - Clear liquids only until colonoscopy.
    - Keep two large-bore IV lines in place.
    - Monitor for bleeding, and transfuse for instability or a hemoglobin below 7 g/dL.
  home: [ferrous_sulfate 60d]
  advice: [Avoid NSAIDs.]
  outlook: resolves

chemotherapy_induced_nausea_and_vomiting:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [basic metabolic panel = no significant electrolyte change]
  acute: [normal_saline, ondansetron (IV)]
  home: [ondansetron|prochlorperazine (8 mg PO q8h PRN) 14d, dexamethasone (8 mg PO daily) 3d unless child]
  advice: ["Take the antiemetic before each treatment, and eat small, bland meals."]
  return_for: fever or inability to keep fluids down
  stay: 2
  course: The vomiting stopped and fluids were tolerated.
  outlook: resolves
  follow_up: Hematology and Oncology 7d
  progress: Eating and drinking, with little nausea.

bile_acid_diarrhea:
  home: [cholestyramine long]
  advice: ["Take other medicines 1 hour before or 4 hours after the resin, and limit fat."]
  return_for: blood in the stool or weight loss
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Stools are formed.
  reviews: [Has one or two formed stools a day., No urgency or night waking.]

gallbladder_polyp:
  confirm: {test: abdominal_ultrasound, shows: a small polyp fixed to the gallbladder wall, days: 2}
  advice: ["Explained that a small polyp is nearly always benign, and is removed only if it reaches 1 cm."]
  return_for: pain that lasts more than 6 hours, fever or jaundice
  outlook: controlled
  follow_up: Primary Care 180d
  progress: No abdominal pain.
  monitor: [abdominal_ultrasound = no growth of the polyp]
  reviews: [No pain after meals., No jaundice or weight loss.]

peliosis_hepatis:
  tests: [HIV antigen and antibody test unless hiv_infection = negative]
  confirm: {test: abdominal_mri, shows: blood-filled cavities in the liver, days: 7}
  avoid: [hormonal_contraceptive, estrogen_therapy, androgen]
  consults: [Gastroenterology]
  advice: ["Avoid anabolic steroids, estrogen and contact sports."]
  return_for: sudden abdominal pain or faintness
  stay: 4
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: No sudden or severe pain.
  monitor: [abdominal_mri = no growing lesion]
  every: 180
  reviews: [No abdominal pain., Remains off hormones.]

infant_reflux:
  tests: []
  home: []
  advice:
    - Reassured that the spitting up is normal and should fade by the first birthday.
    - Give smaller, more frequent feeds and hold the baby upright afterward.
    - Always put the baby to sleep on the back.
  return_for: forceful or green vomit, blood, poor weight gain or trouble breathing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Is content and feeding well.
  reviews: []
