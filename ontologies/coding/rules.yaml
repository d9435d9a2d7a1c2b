# Model-written; not clinically reviewed. Format: docs/coding.md
# When a case's details give another code than the default. The first rule that fits wins. Side,
# site, trimester, intent and most titles that say "with" need no rule: they are read from the tabular.

# Infections
A06.9: {A06.0: [(bloody|blood) ~ (diarrhea|stools), dysentery, colitis, flask shaped]}
A15.9: {A15.0: [cough, hemoptysis, sputum, cavitary, cavitation, lung, pulmonary, upper lobe]}
A20.9: {A20.0: [bubo, lymphadenopathy, lymph nodes, swelling ... (groin|axilla|neck)], A20.2: [pneumonia, hemoptysis]}
A21.9: {A21.0: {when: [ulcer, ulcerated], plus: [lymphadenopathy, lymph nodes]}}
A22.9: {A22.1: [widened mediastinum, mediastinal widening, mediastinitis], A22.0: [eschar, ulcer, papule, pustule, skin lesion]}
A30.9: {A30.5: [leonine, lepromatous], A30.1: [tuberculoid]}
A32.9: {A32.11: [meningitis, nuchal rigidity], A32.7: [sepsis, bacteremia]}
A36.9: {A36.0: [pharynx, pharyngeal, tonsils, tonsillar, throat, oropharynx]}
A37.90: {A37.00: {unless: [parapertussis], name: +, also: [A37.90], when: [bordetella, toxin, (coccobacillus|coccobacilli), whoop, whooping, paroxysmal]}}
A39.4: {A39.2: {when: [petechiae, purpura, hypotension], name: +}}
A41.9:
  A41.51: [(escherichia|e) coli]
  A41.52: [pseudomonas]
  A41.02: [mrsa, methicillin resistant]
  A41.01: [(staphylococcus|s) aureus]
  A41.50: [gram negative]
A42.9: {A42.2: [jaw, mandible, mandibular, neck, cheek], A42.0: [lung, pulmonary]}
A43.9: {A43.0: [cough, cavitary, lung, pulmonary]}
A52.3: {A52.11: [tabes, romberg, (lancinating|shooting) pain], A52.17: [general paresis]}
A52.9: {A52.02: [aortitis, tree bark, ascending aorta, aortic root], A52.3: [argyll robertson, romberg]}
A53.9: {A51.39: {when: [rash ... (palms|soles), condyloma(ta|) lata], name: secondary syphilis}, A51.0: [chancre, painless ... ulcer]}
A54.86: {A54.42: {when: [synovial fluid, arthrocentesis, joint (aspiration|fluid|effusion), septic arthritis], also: [A54.86]}}
A54.9:
  A54.03: [cervicitis, cervix, cervical (discharge|os), endocervical]
  A54.01: {when: [urethritis, urethral discharge, penile discharge, dysuria, discharge ... (penis|urethra)], name: gonococcal urethritis}
  A54.5: [pharyngitis]
A56.00:
  A56.09: {when: [cervicitis, cervix, cervical (discharge|os), endocervical], name: chlamydial cervicitis}
  A56.01: {when: [urethritis, urethral discharge, penile discharge, dysuria], name: chlamydial urethritis}
A60.00:
  A60.01: {when: [penis, penile, glans, foreskin], sex: M}
  A60.04: {when: [vulva, vulvar, labia, labial, labium, vagina, vaginal, introitus], sex: F}
A69.20:
  A69.29: {when: [(heart|av|atrioventricular) block, carditis], name: Lyme carditis}
  A69.21: [meningitis]
  A69.22: {when: [facial (palsy|droop|paralysis|nerve|weakness), bell palsy], name: Lyme disease with facial palsy}
A71.9: {A71.1: [follicles, follicular]}
A80.9: {A80.30: [paralysis, flaccid, weakness]}
A87.9: {A87.0: [enterovirus, coxsackie, coxsackievirus, echovirus, picornavirus]}
A92.30: {A92.31: [encephalitis, confusion, altered mental status]}
B00.9: {B00.2: [gingiva, gingival, gums, oral mucosa, buccal, tongue, palate], B00.1: {when: [lip, vermilion, cold sore], name: herpes labialis}}
B02.9: {B02.33: [keratitis, dendritic], B02.30: [tip of nose, hutchinson, ophthalmic]}
B07.9: {B07.0: [plantar, sole]}
B08.20: {B08.21: {when: [(herpesvirus|herpes virus|hhv) 6], name: +}}
B25.9: {B25.0: [pneumonitis, pneumonia, interstitial infiltrates, ground glass]}
B26.9: {B26.0: [orchitis, testicular (pain|swelling|tenderness), (swollen|tender) ... (testis|testicle)]}
B27.90: {B27.00: {when: [epstein barr, ebv], name: +, also: [B27.90]}}
B37.9: {B37.81: [esophagus, esophageal, odynophagia], B37.0: [thrush, tongue, oral], B37.31: [vaginal, vulvar]}
B38.9: {B38.4: [meningitis], B38.0: {when: [cough, pneumonia, infiltrate, chest pain], also: [B38.2]}}
B39.9:
  B39.3: [disseminated, hepatosplenomegaly, pancytopenia, bone marrow]
  B39.0: {when: [cough, pneumonia, infiltrate], days: [0, 42], also: [B39.2]}
  B39.1: {when: [cavitary, cavitation], also: [B39.2]}
  B39.2: [cough, pneumonia, infiltrate, hilar, lung]
B40.9:
  B40.7: {when: [verrucous, skin lesion, lytic], plus: [cough, lung, pulmonary]}
  B40.3: [verrucous, skin lesion]
  B40.2: [cough, lung, pulmonary]
B42.9: {B42.1: [nodule, bump, lymphatic, lymphangitis, ulcer, papule]}
B44.9: {B44.0: {when: [halo, lung, pulmonary, hemoptysis], history: [neutropenia, leukemia, chemotherapy, transplant, hiv, invasive]}}
B45.9: {B45.1: [meningitis, csf, cerebrospinal], B45.0: [cough, lung, pulmonary]}
B46.5: {B46.1: [sinus, nasal, palate, orbit, orbital, periorbital, turbinate, facial], B46.0: [lung, pulmonary]}
B50.9: {B50.0: {when: [cerebral malaria, seizure, coma], name: cerebral malaria}}
B54: {B50.9: [falciparum, banana shaped], B51.9: [vivax], B53.0: [ovale], B52.9: [malariae]}
B55.9: {B55.0: [splenomegaly, hepatosplenomegaly, pancytopenia, kala azar], B55.1: [ulcer, ulcerated, skin lesion, papule, plaque, nodule]}
B56.9: {B56.0: [gambiense], B56.1: [rhodesiense]}
B57.2: {B57.31: [megaesophagus, achalasia, bird beak], B57.32: [megacolon]}
B58.9: {B58.2: [ring enhancing, encephalitis], B58.01: [chorioretinitis, retinitis]}
B65.9: {B65.0: [hematuria, bladder, haematobium], B65.1: [mansoni], B65.2: [japonicum]}
B67.90: {B67.8: [liver, hepatic]}
B71.9: {B68.0: [solium], B68.1: [saginata], B68.9: [taenia]}
B73.1: {B73.00: [vision, blindness, keratitis, visual]}
B74.9: {B74.0: [wuchereria, bancrofti]}
B76.9: {B76.1: [necator]}
B77.9: {B77.0: [obstruction], B77.81: [loeffler, loffler, pneumonitis]}
B78.9: {B78.7: [hyperinfection, disseminated], B78.0: [diarrhea, stool, abdominal pain]}
B85.2: {B85.3: [pubic, pubis], B85.0: [scalp, head lice, capitis]}

# Neoplasms
esophageal_adenocarcinoma: {C15.5: {history: [barrett], name: +}}
C18.9:
  C19: {when: [rectosigmoid], name: rectosigmoid cancer}
  C20: {when: [rectal (mass|cancer|adenocarcinoma|tumor), (mass|tumor|lesion) ... (in|of) rectum], name: rectal cancer}
C08.9: {C07: {when: [parotid], name: + of the parotid gland}}
C06.9: {C04.9: [floor of mouth], C06.0: [buccal], C02.9: {when: [(of|on) (left |right |lateral |)tongue], name: tongue cancer}}
C10.9: {C09.9: [tonsil, tonsillar]}
C25.9: {C25.0: {when: [courvoisier, double duct, (dilated|dilation|dilatation) ... bile duct, jaundice, icterus], unless: [(body|tail) of pancreas, liver metastases], name: cancer of the head of the pancreas}}
C41.9:
  C40.20: {when: [femur, femoral, tibia, tibial, fibula], name: +}
  C40.00: {when: [humerus, humeral, scapula], name: +}
  C41.4: {when: [pelvis, ilium, iliac], name: +}
C46.9: {C46.0: [skin, plaques, papules, nodules, macules]}
C81.90:
  C81.10: [nodular sclerosis, nodular sclerosing, lacunar cells]
  C81.20: [mixed cellularity]
  C81.00: [lymphocyte predominant, popcorn]
  C81.30: [lymphocyte depleted]
  C81.40: [lymphocyte rich]
C96.6: {C96.0: {when: [hepatosplenomegaly, rash], plus: [lytic, bone]}}
D04.9: {D07.4: {when: [penis, penile, glans], name: + of the penis}}
D17.9: {D17.30: {when: [subcutaneous, skin, forearm, arm, back, shoulder, neck, thigh], name: +}}
D25.9: {D25.0: [submucosal, submucous], D25.2: [subserosal, subserous], D25.1: [intramural]}
D32.9: {D32.1: {when: [spinal (cord|canal), intradural], name: spinal meningioma}, D32.0: {when: [brain, head, dura, dural, falx, parasagittal, frontal, parietal, headache, seizure, skull], name: cerebral meningioma}}
K63.5: {D12.6: {when: [adenoma, adenomatous, tubulovillous, sessile serrated], name: colonic adenoma}}

# Blood and immunity
D50.9: {D50.0: {history: [menorrhagia, heavy (menstrual|menses|periods), melena, hematochezia, (occult|chronic) blood, blood loss], also: [D50.9]}}
D52.9: {D52.1: {history: [methotrexate, phenytoin, trimethoprim]}, D52.0: {history: [(poor|inadequate) ... (diet|intake|nutrition), tea and toast, goat milk]}}
D56.0: {D56.3: {when: [thalassemia (trait|minor), silent carrier], name: alpha thalassemia trait}}
D56.9: {D56.3: [trait, minor], D56.1: [beta], D56.0: [alpha]}
E53.8: {D51.9: {when: [b 12, cobalamin], plus: [megaloblastic, hypersegmented, (macrocytic|deficiency) anemia], also: [E53.8]}}
D57.1:
  D57.04: [dactylitis, (swelling|swollen) ... (hands|fingers)]
  D57.00: {when: [vaso occlusive, (pain|painful) crisis]}
D57.00: {D57.04: [dactylitis, (swelling|swollen) ... (hands|fingers)]}
D59.10: {D59.12: [cold (agglutinin|agglutinins), mycoplasma, igm, cold (weather|exposure)], D59.11: [warm (autoimmune|antibody|agglutinin), igg]}
D59.30: {D59.31: {history: [diarrhea, shiga, (escherichia|e) coli, shigella, gastroenteritis], name: +}}
D61.9: {D61.1: {history: [carbamazepine, chloramphenicol, methimazole, propylthiouracil, felbamate], name: drug-induced aplastic anemia}}
D63.8: {D63.1: {history: [chronic kidney disease, end stage renal, hemodialysis]}, D63.0: {history: [metastatic, carcinoma, lymphoma]}}
D64.3: {D64.0: [hereditary, x linked, (aminolevulinic acid|aminolevulinate|ala) synthase]}
D69.6: {D69.59: {when: [drug induced, splenic sequestration, hypersplenism], name: secondary thrombocytopenia}}
D70.9:
  D70.1: {history: [chemotherapy], name: + after chemotherapy, also: [T45.1X5A]}
  D70.2: {history: [clozapine, methimazole, propylthiouracil, carbamazepine, ticlopidine], name: drug-induced agranulocytosis}
D74.9: {D74.8: {history: [benzocaine, dapsone, nitrite, nitrate, lidocaine, anesthetic, well water], name: acquired methemoglobinemia}}
D75.829: {D75.822: {when: [(antibody|antibodies) ~ (platelet factor|pf 4|heparin), serotonin release, thrombosis, thrombus], name: +}}
D81.9: {D81.2: {when: [(il|interleukin) 2 receptor, gamma chain], name: X-linked severe combined immunodeficiency}, D81.31: [adenosine deaminase]}
D86.9:
  D86.85: [(heart|atrioventricular|av) block, cardiomyopathy]
  D86.2: {when: [hilar], plus: [(in|of) (both |)lungs, infiltrates, reticular, reticulonodular, interstitial, opacities], also: [D86.0]}
  D86.0: {when: [hilar], plus: [cough, dyspnea], name: pulmonary sarcoidosis, also: [D86.1, D86.2, D86.9]}
D89.813: {D89.810: [acute graft], D89.811: [chronic graft]}

# Endocrine and metabolic
E03.9:
  E03.2: {history: [lithium, amiodarone], name: drug-induced hypothyroidism}
  E03.8: {when: [(central|secondary) hypothyroidism, pituitary (adenoma|mass|tumor)], name: central hypothyroidism}
  E06.3: {when: [hashimoto, (thyroid peroxidase|tpo|antithyroid peroxidase|antimicrosomal) ... (antibody|antibodies)], name: Hashimoto thyroiditis}
E05.10: {E05.20: {when: [multinodular, (multiple|several) ... (nodules|areas|foci)], name: toxic multinodular goiter}}
E05.90: {E05.00: {when: [exophthalmos, proptosis, pretibial myxedema, graves, thyroid stimulating immunoglobulin, (tsh|thyrotropin) receptor, diffuse(ly|) ... (goiter|enlarged|uptake)], name: Graves disease}}
E05.91: {E05.01: {history: [graves, exophthalmos, proptosis], name: +}}
E10.10: {E11.10: {history: [type 2 diabetes], unless: [type 1], name: +}}
E11.21: {E10.21: {history: [type 1 diabetes], name: +}}
E11.42: {E10.42: {history: [type 1 diabetes], name: +}}
E11.621: {E10.621: {history: [type 1 diabetes], name: +}}
E11.9:
  E11.00: {when: [hyperosmolar], name: hyperosmolar hyperglycemic state}
  E11.65: {when: [(poorly|inadequately) controlled, uncontrolled, poor (glycemic |)control], name: + with hyperglycemia}
E10.9: {E10.65: {when: [(poorly|inadequately) controlled, uncontrolled, poor (glycemic |)control], name: + with hyperglycemia}}
E16.2: {E16.0: {history: [sulfonylurea, glipizide, glyburide, glimepiride], unless: [diabetes mellitus, diabetes], name: drug-induced hypoglycemia}}
E20.9: {E89.2: {history: [thyroidectomy, parathyroidectomy, neck surgery], name: postsurgical hypoparathyroidism}}
E21.3: {E21.0: {when: [adenoma, hypercalcemia], unless: [kidney disease, renal (disease|failure), dialysis], name: primary hyperparathyroidism}}
K31.84:
  E10.43: {history: [type 1 diabetes], name: diabetic gastroparesis}
  E11.43: {history: [diabetes mellitus, diabetes], name: diabetic gastroparesis}
E24.9:
  E24.0: {when: [pituitary (adenoma|microadenoma|tumor|mass), cushing disease, high dose dexamethasone ... (suppresses|suppression of)], name: Cushing disease}
  E24.2: {history: [prednisone, exogenous, iatrogenic]}
  E24.3: [ectopic, small cell]
E26.09: {E26.01: {when: [adenoma, conn, adrenal ~ (mass|nodule|tumor|lesion), aldosteronoma], unless: [hyperplasia], name: Conn syndrome}}
E27.40: {E27.3: {history: [prednisone, (glucocorticoid|corticosteroid|steroid) (therapy|use|withdrawal)]}}
E27.49: {E27.3: {history: [prednisone, glucocorticoid, corticosteroid, steroid]}}
E31.20:
  E31.23: [marfanoid, mucosal neuroma]
  E31.22: [medullary, pheochromocytoma, ret]
  E31.21: [pituitary, gastrinoma, prolactinoma, menin]
E34.50: {E34.51: {sex: F, unless: [partial, ambiguous, clitoromegaly]}}
E50.9: {E50.5: {when: [night blindness, nyctalopia, (vision|see|seeing|driving) ... (night|dark)]}, E50.1: [bitot, (gray|foamy|white) (patch|spots|plaque) ... conjunctiva]}
E51.9: {E51.12: [wet beriberi, heart failure, high output, cardiomegaly], E51.11: [beriberi, neuropathy]}
E66.9: {E66.813: {when: [class 3, (morbid|severe) obesity, morbidly], over: {bmi: 40}, name: class 3 obesity, also: [E66.01]}}
E70.30: {E70.329: {when: [skin, hair], plus: [iris, irides, eyes, nystagmus]}}
E71.529: {E71.520: {age: [2, 13]}}
E75.249: {E75.240: {age: [0, 3], when: [cherry red, regression, milestones]}}
E78.5: {E78.00: [hypercholesterolemia]}
E83.110: {E83.111: {history: [(multiple|repeated|frequent|regular|chronic) ... transfusions], name: transfusional iron overload}}
E84.9:
  E84.11: [meconium ileus ... newborn]
  E84.0: {when: [bronchiectasis, pseudomonas, productive cough], also: [E84.9]}
E85.4: {E85.81: [light chain, myeloma], E85.82: [wild type, senile]}
E85.9: {E85.81: {history: [light chain, myeloma]}, E85.3: {history: [rheumatoid arthritis, serum amyloid a, crohn, osteomyelitis, bronchiectasis]}}

# Mind and behaviour
F10.239: {F10.231: {when: [delirium, disoriented, disorientation], name: alcohol withdrawal delirium}}
F10.251: {F10.232: {when: [last drink, withdrawal, admitted, admission, stopped drinking], name: +}}
F10.96: {F10.26: {history: [alcoholism, alcohol use disorder, alcohol (dependence|abuse), alcoholic, drinks, drinking], name: +}}
F17.200: {F17.210: {history: [cigarettes, pack], name: +}}
F20.9: {F20.2: [catatonia, catatonic, waxy flexibility]}
F25.9: {F25.0: {history: [mania, manic, grandiose, pressured]}, F25.1: {history: [depressed, depression, depressive, sad, anhedonia]}}
F31.9:
  F31.2: {when: &mania [mania, manic, pressured speech, grandiose, flight of ideas, decreased need for sleep, (speaking|talking|speaks|talks) (rapidly|quickly|very fast|fast), up all night, full of energy, spending, shopping], plus: [hallucinations, voices], name: + with psychotic mania, also: [F31.10]}
  F31.10: {when: *mania, name: "+, manic episode", also: [F31.9]}
F32.9: {F33.9: {history: [recurrent (major |)(depression|depressive), (previous|prior|past) (depressive |)episodes of depression], name: recurrent major depressive disorder}}
F40.00: {F40.01: [panic disorder]}
F40.298: {F40.218: [dogs, snakes, animals, cats], F40.210: [spiders], F40.243: [flying, airplane], F40.241: [heights], F40.231: [needles, injections], F40.240: [enclosed, elevators]}
F42.9: {F42.2: {when: [thoughts, obsessions, fear, worried, worries], plus: [washes, washing, checks, checking, counts, counting, rituals, compulsions, cleaning], name: +}}
F44.0: {F44.1: [fugue]}
F44.9:
  F44.4: {when: [weakness, paralysis, paralyzed, unable to (walk|move), tremor], name: + with motor symptoms}
  F44.6: {when: [blindness, (loss of|lost) (vision|sight), vision loss, numbness, unable to see], name: + with sensory symptoms}
F50.00: {F50.029: [vomiting, vomits, purging, laxatives, binge, calluses, parotid], F50.019: [restrict, restricting, restricts, dieting, exercises, calories]}
F64.9: {F64.2: {age: [0, 12], name: +}, F64.0: {age: [12, 120], name: +}}
F65.9: {F65.2: [exhibitionistic, exposing], F65.3: [voyeuristic], F65.81: [frotteuristic], F65.4: [pedophilic], F65.0: [fetishistic], F65.1: [transvestic]}
F68.10: {F68.12: {when: [hypoglycemia, abscess, wound, fever, pain], name: +}}
F81.9: {F81.0: [dyslexia, reading], F81.2: [dyscalculia, math, mathematics]}
F90.9:
  F90.2:
    when: [interrupts, fidget, fidgeting, (runs|running) around, hyperactive, seat, seated, blurts, (sit|sitting) still]
    plus: [attention, distracted, forgets, forgetful, loses, focus, careless, homework, concentrate, assignments, grades]
    name: "+, combined type"
F91.9: {F91.1: {age: [0, 10]}}
F95.9: {F95.0: {days: [0, 365], name: provisional tic disorder}, F95.1: {days: [365, 36500]}}

# Nervous system
G00.9:
  G00.1: [(streptococcus|s) pneumoniae, gram positive diplococci, pneumococcal]
  A39.0: [(neisseria|n) meningitidis, gram negative diplococci]
  G00.0: [(haemophilus|h) influenzae]
  G00.2: [group b strep(tococcus|), agalactiae]
G12.9: {G12.0: {age: [0, 1], name: infantile spinal muscular atrophy}}
G21.19: {G21.11: {history: [antipsychotic, haloperidol, risperidone, fluphenazine, chlorpromazine, schizophrenia], name: +}}
G30.9: {G30.0: {age: [18, 65], also: [G30.9]}}
G31.09: {G31.01: [pick (disease|bodies)]}
G35.D: {G35.A: [relapsing remitting]}
G43.909:
  G43.109: [aura, scotoma, zigzag, flashing lights]
  G43.009: {when: [photophobia, phonophobia, nausea, dark room], name: migraine without aura, also: [G43.909]}
G44.009: {G44.019: {history: [(similar|same) ... (ago|last), (every|each|last) (year|spring|summer|fall|winter), remission, episodic, year ago], also: [G44.009]}}
G44.209: {G44.219: [episodic]}
G47.20:
  G47.26: [shift]
  G47.25: [jet lag, time zones]
  G47.22: [advanced sleep, (wakes|waking) ... early, early evening]
  G47.21: [delayed sleep, (2|3|4) am]
G47.00: {F51.04: [psychophysiologic]}
G70.00: {G70.01: {when: [myasthenic crisis, respiratory (failure|distress), intubated], name: myasthenic crisis}}
G71.00: {G71.01: [dystrophin, gowers, pseudohypertrophy]}
G80.9: {G80.0: [quadriplegia, quadriplegic], G80.1: [diplegia, diplegic, scissoring, scissor], G80.2: [hemiplegia, hemiplegic]}
G90.50: {G90.519: {when: [arm, hand, wrist, forearm], name: +}, G90.529: {when: [leg, foot, ankle], name: +}}
G91.9: {G91.1: [noncommunicating, obstructive, aqueduct, aqueductal], G91.0: [communicating, arachnoid (granulations|villi)]}
G95.20: {G95.29: {history: [metastatic, metastasis, cancer], name: +}}

# Eye and ear
H04.309: {H04.329: {days: [0, 21]}}
H10.9: {H10.30: {days: [0, 28]}}
H16.8: {H16.009: [ulcer, ulceration]}
H20.9: {H20.00: {days: [0, 42], name: acute anterior uveitis}}
H26.9: {H25.9: {age: [60, 120], unless: [steroid, prednisone, trauma], name: age-related cataract}}
H33.20: {H33.009: {when: [tear, break, flashes, floaters, rhegmatogenous], name: +}}
H35.30: {H35.3290: {when: [neovascularization, subretinal (fluid|hemorrhage)], name: wet macular degeneration}, H35.3190: {when: [drusen, atrophic, dry], name: dry macular degeneration}}
H50.9: {H50.00: [esotropia, eye crossing, cross eyed, (inward|medial|nasal) deviation, deviat(es|ed) (inward|medially|nasally)], H50.10: [exotropia]}
H60.90: {H60.339: {history: [swim, swimming, swimmer], name: acute swimmer's ear}, H60.509: {days: [0, 42], name: acute otitis externa}}
H66.90: {H66.009: {when: [suppurative, purulent], name: acute suppurative otitis media, also: [H66.90]}}

# Heart and vessels
I10:
  I12.9: {history: [chronic kidney disease], name: hypertensive chronic kidney disease}
I20.89: {I25.118: {history: [coronary artery disease], name: + with coronary artery disease}}
I20.0: {I25.110: {history: [coronary artery disease], name: + with coronary artery disease}}
I21.9:
  I21.09: &anterior {when: [(elevation|elevations) ... v (1|2|3|4), st ... (anterior|anterolateral|anteroseptal), anterior (wall|myocardial|st), anterior descending], name: anterior STEMI}
  I21.19: &inferior {when: [(elevation|elevations) ... avf, 2 3 (and |)avf, inferior (leads|wall|myocardial|st)], name: inferior STEMI}
  I21.29: &lateral {when: [(elevation|elevations) ... (avl|v 5|v 6|lateral)], name: lateral STEMI}
  I21.3: {when: [st (segment |)(elevation|elevations), stemi], name: ST-elevation myocardial infarction}
I21.3: {I21.09: *anterior, I21.19: *inferior, I21.29: *lateral}
I21.09: {I21.02: {when: [anterior descending, lad, anterior interventricular], name: +}}
I21.19: {I21.11: {when: [right coronary, rca], name: +}}
I21.29: {I21.21: {when: [circumflex], name: +}}
I26.99: {I26.92: {when: [saddle], name: saddle pulmonary embolism}}
I27.20:
  I27.24: {history: [pulmonary (embolism|emboli), thromboembolic]}
  I27.23: {history: [copd, chronic obstructive, emphysema, sleep apnea, pulmonary fibrosis]}
I30.9: {I30.1: {when: [coxsackie, coxsackievirus, viral pericarditis, purulent], name: infective pericarditis}}
I40.9: {I40.0: {history: [viral, virus, coxsackie, coxsackievirus, flu like, upper respiratory], also: [B33.22]}}
I42.2: {I42.1: {when: [obstructive, outflow, systolic anterior motion, gradient, murmur], name: obstructive hypertrophic cardiomyopathy, also: [I42.2]}}
I48.91: {I48.0: [paroxysmal atrial], I48.19: [persistent atrial], I48.20: [chronic atrial]}
I50.9:
  I50.20: {when: [(reduced|decreased|low) ejection fraction, systolic (dysfunction|heart failure)], under: {ejection_fraction: 40}, name: heart failure with reduced ejection fraction}
  I50.30: {when: [preserved ejection fraction, diastolic (dysfunction|heart failure)], name: heart failure with preserved ejection fraction}
I50.20:
  I50.23: {when: [decompensated, exacerbation, pulmonary edema, emergency], history: [(history of|known|chronic|diagnosed with|has) ... heart failure], name: acute on chronic systolic heart failure}
  I50.22:
    - {history: [chronic heart failure, (history of|known|diagnosed with|has) ... (heart failure|cardiomyopathy)], name: chronic systolic heart failure}
    - {days: [60, 36500], name: chronic systolic heart failure}
# The guidelines presume that hypertension caused a heart failure or a kidney disease beside it.
I50:
  I13.0: {history: [(hypertension|hypertensive) ~ chronic kidney disease], name: + with hypertensive heart and kidney disease}
  I11.0: {history: [hypertension], unless: [pulmonary hypertension, portal hypertension], name: + with hypertensive heart disease}
I11.9: {I11.0: [heart failure, orthopnea]}
I23.3: {I23.0: {when: [hemopericardium, tamponade], name: + with hemopericardium, also: [I23.3]}}
I25.10: {I25.110: [unstable angina], I25.118: [stable angina], I25.119: [angina]}
I48.92: {I48.3: [typical atrial flutter, cavotricuspid]}
I60.9: {I60.7: {when: [aneurysm], name: aneurysmal subarachnoid hemorrhage}}
I61.9: {I61.0: {when: [basal ganglia, putamen, thalamus, thalamic, internal capsule], name: +}}
I63.9:
  I63.519: {when: [middle cerebral, mca], name: middle cerebral artery stroke}
  I63.529: {when: [anterior cerebral], name: anterior cerebral artery stroke}
  I63.539: {when: [posterior cerebral], name: posterior cerebral artery stroke}
  I63.40: {when: [embolic, cardioembolic, embolism, embolus], name: embolic stroke}
I63.519: {I63.419: {when: [embolic, cardioembolic, embolism, embolus], name: +}}
I71.00:
  I71.012: {when: [descending, type b, distal to left subclavian], unless: [ascending]}
  I71.010: {when: [ascending, type a, aortic (regurgitation|insufficiency), tamponade], name: dissection of the ascending aorta}
I71.20: {I71.21: [ascending, aortic root], I71.23: [descending]}
I71.40: {I71.30: [rupture, ruptured, retroperitoneal (hematoma|hemorrhage)], I71.43: [infrarenal, below renal]}
I71.30: {I71.33: [infrarenal, below renal]}
I73.9: {I70.219: {when: [atherosclerosis, atherosclerotic], plus: [claudication], name: + with claudication}}
I80.9: {I80.00: {when: [leg, calf, thigh, saphenous], name: +}}
I82.409: {I82.629: {when: [(subclavian|axillary|brachial) vein, (arm|upper extremity) ~ (swelling|swollen)], unless: [calf, leg], name: + of the arm}}
I85.00: {I85.10: {history: [cirrhosis, portal hypertension, alcoholic liver], name: +}}
I85.01: {I85.11: {history: [cirrhosis, portal hypertension, alcoholic liver, spider angioma(ta|), ascites, caput medusae], name: +}}

# Lungs and airways
J02.9: {J02.0: [(group a|rapid) strep(tococcus|) ... positive, pyogenes]}
J03.90: {J03.00: [pyogenes, group a strep(tococcus|)]}
J11.1: {J10.1: {when: [influenza (a|b), positive ... influenza], name: +}}
J12.9: {J12.1: [respiratory syncytial, rsv], J12.0: [adenovirus], J12.2: [parainfluenza]}
J18.9:
  J13: {when: [(streptococcus|s) pneumoniae, pneumococcal, gram positive ... diplococci], name: pneumococcal pneumonia}
  J15.212: {when: [mrsa, methicillin resistant], name: MRSA pneumonia}
  J15.211: {when: [(staphylococcus|s) aureus, cocci in clusters], name: Staphylococcus aureus pneumonia}
  J14: [(haemophilus|h) influenzae]
  J15.0: [klebsiella]
  J15.1: [pseudomonas]
  J15.7: [mycoplasma, cold agglutinins]
  J16.0: [(chlamydia|chlamydophila) pneumoniae]
  J18.1: {when: [lobar (pneumonia|consolidation), consolidation ~ (lobe|segment)], name: lobar pneumonia, also: [J18.9]}
J30.9: {J30.1: [pollen], J30.81: [dander], J30.2: {history: [seasonal, spring, springtime, (every|each|same time) ... (year|fall|summer)], name: seasonal allergic rhinitis}}
J38.00: {J38.02: [(both|bilateral) vocal], J38.01: {when: [(right|left) (vocal|recurrent), unilateral], name: unilateral vocal cord paralysis}}
J43.9: {J43.1: [panacinar, panlobular, antitrypsin], J43.2: [centriacinar, centrilobular]}
J44.9: {J44.1: {when: [(acute|copd) exacerbation, (increased|increasing|worsening) ... sputum, accessory muscles], name: COPD exacerbation}}
J45.909:
  J45.990: [exercise induced, before exercise]
  J45.991: [cough variant]
  J45.50: [severe persistent]
  J45.40: [moderate persistent]
  J45.30: [mild persistent]
  J45.20: [intermittent asthma, mild intermittent]
  J45.901: {when: [(acute|asthma) exacerbation, accessory muscles, respiratory distress, (acute|sudden) onset ... (wheezing|dyspnea)], name: asthma exacerbation}
J47.9: {J47.1: {when: [exacerbation, (increased|increasing|worsening) ... (sputum|cough)], name: + with exacerbation}}
J67.9: {J67.2: {history: [pigeon, parrot, parakeet, bird]}, J67.0: {history: [hay, farmer]}}
J70.4: {J70.3: {when: [fibrosis, honeycombing], name: +}}
J93.83:
  J93.12: {history: [copd, chronic obstructive, emphysema, emphysematous, cystic fibrosis, marfan, pneumocystis, lymphangioleiomyomatosis]}
  J93.11: {age: [10, 45], also: [J93.83]}
J93.9: {J93.12: {history: [copd, chronic obstructive, emphysema], unless: [trauma, collision, stab, catheter]}}
J96.00: {J96.02: [hypercapnia], J96.01: [hypoxemia, hypoxia]}

# Digestive system
K21.9: {K21.00: [esophagitis, (erosions|erosive) ~ esophagus]}
K27.5: {K26.5: {when: [duodenal, duodenum], name: perforated duodenal ulcer}, K25.5: {when: [gastric ulcer, antrum], name: perforated gastric ulcer}}
K27.9: {K26.9: {when: [duodenal (ulcer|bulb), ulcer ... duodenum], name: duodenal ulcer}, K25.9: {when: [gastric ulcer, ulcer ... (stomach|antrum|curvature)], name: gastric ulcer}}
K29.50: {K29.40: [atrophy, atrophic]}
K29.70: {K29.00: [acute gastritis, erosive, erosions]}
K35.80: {K35.33: {when: [abscess], name: appendicitis with abscess}, K35.32: {when: [perforated, perforation, ruptured], name: perforated appendicitis}}
K40.90: {K40.30: {when: [incarcerated, irreducible, strangulated], name: incarcerated inguinal hernia}}
K41.90: {K41.30: {when: [incarcerated, irreducible, strangulated, obstruction], name: incarcerated femoral hernia}}
K50.90: {K50.80: {when: [ileum, ileal], plus: [colon, colonic, cecum], name: ileocolonic Crohn disease}}
K51.90: {K51.00: {when: [pancolitis, entire colon], name: ulcerative pancolitis}}
K55.20: {K55.21: {when: [bleeding, hematochezia, melena, occult blood, bloody], name: + with hemorrhage}}
K56.0: {K56.7: {history: [postoperative, (hours|days) after ... (surgery|colectomy|laparotomy|resection|hysterectomy|cholecystectomy|undergoing)], name: postoperative ileus, also: [K91.89, K56.0]}}
K56.609: {K56.50: {when: [adhesions, adhesive], name: adhesive bowel obstruction}}
K57.30: {K57.31: {when: [(bright red|maroon|bloody) ... (stool|stools|blood), rectal bleeding], name: + with bleeding}}
K57.90: {K57.30: {when: [hematochezia, left lower (quadrant|abdomen|abdominal), colonoscopy], name: +}}
K57.92: {K57.32: {when: [left lower (quadrant|abdomen|abdominal), lower left, llq, sigmoid, colon, colonic], name: +}}
K57.32: {K57.20: {when: [abscess, perforation, perforated, free air, extraluminal], name: + with perforation or abscess}}
K58.9: {K58.2: {when: [diarrhea, loose stools], plus: [constipation]}}
K59.00: {K59.03: {history: [opioid, oxycodone, morphine]}, K59.04: {when: [functional], name: functional constipation}}
K60.2: {K60.1: [chronic anal fissure, sentinel]}
K64.9: {K64.8: {when: [internal, above ... (dentate|pectinate)], name: internal hemorrhoids}, K64.4: {when: [external], name: external hemorrhoids}}
K70.10: {K70.11: [ascites]}
K74.60: {K70.30: {history: [alcoholism, alcohol (use disorder|abuse|dependence), alcoholic], unless: [hepatitis (b|c)], name: alcoholic cirrhosis}}
K76.0: {K75.81: [steatohepatitis, ballooning]}
acute_cholecystitis: {K80.00: {history: [gallstones, cholelithiasis, calculous, (stone|stones|calculi) ~ (gallbladder|cystic duct)], name: acute calculous cholecystitis}}
K81.1: {K80.10: {history: [gallstones, cholelithiasis, calculous], name: chronic calculous cholecystitis}}
K83.09: {K80.30: {when: [choledocholithiasis, (stone|stones|gallstone) ~ bile duct], name: + with a bile duct stone}}
K80.50: {K80.51: {when: [(dilated|dilation|dilatation) ~ (duct|ducts), obstruction, obstructive, jaundice], name: + with obstruction}}
K85.90:
  K85.10: {when: [gallstones, cholelithiasis, choledocholithiasis], name: gallstone pancreatitis}
  K85.80:
    - {history: [ercp, endoscopic retrograde, scorpion], name: +}
    - {when: [xanthoma, lipemic, fibrate, gemfibrozil, fenofibrate], over: {triglycerides: 1000}, name: + due to hypertriglyceridemia}
  K85.30: {history: [didanosine, azathioprine, valproate, drug induced]}
  K85.20: {history: [alcoholism, alcohol use disorder, alcohol (abuse|dependence|intoxication), alcoholic, binge, heavy (drinking|alcohol), drinks heavily], name: alcoholic pancreatitis}
K86.1: {K86.0: {history: [alcoholism, alcohol (use disorder|abuse|dependence), alcoholic, heavy (drinking|alcohol)]}}

# Skin
L03.019: {L03.039: {when: [toe, toenail], name: +}}
L05.91: {L05.01: {when: [abscess, fluctuant, purulent, pus], name: pilonidal abscess}}
L20.9: {L20.83: {age: [0, 1], name: infantile atopic dermatitis, also: [L20.9]}}
L21.9: {L21.0: {age: [0, 1], when: [scalp, cradle cap], name: cradle cap}, L21.1: {age: [0, 1]}}
L25.9: {L23.7: [poison (ivy|oak|sumac), urushiol], L23.0: [nickel]}
L40.9: {L40.0: {when: [plaque, silvery, auspitz], name: plaque psoriasis}}
L50.9: {L50.2: [(after|with|following) ... (cold|ice)], L50.0: [allergic, after eating], L50.3: [dermatographism, dermographism]}
L55.9: {L55.1: [blisters, blistering, bullae], L55.0: [erythema]}
L58.9: {L58.0: {days: [0, 90]}}
L73.9: {L73.8: {when: [hot tub, jacuzzi, pseudomonas], name: hot tub folliculitis}}
L89.159: {L89.154: [stage (4|iv), (exposed|visible) (bone|muscle|tendon)], L89.153: [stage 3, full thickness], L89.152: [stage 2, partial thickness], L89.151: [stage (1|i), skin is intact, intact skin]}

# Bones, joints and connective tissue
M00.9:
  M00.00: [(staphylococcus|s) aureus, staphylococcal, cocci in clusters]
  M00.20: {when: [streptococcus, cocci in chains], name: streptococcal arthritis}
M06.9: {M05.9: {when: [(positive|elevated) ~ rheumatoid factor, seropositive], name: seropositive rheumatoid arthritis, also: [M06.9]}}
M08.90: {M08.20: [salmon, quotidian, systemic juvenile], M08.40: [oligoarticular, pauciarticular, uveitis]}
M10.9: {M10.20: {when: [(drug|diuretic|thiazide) induced], name: +}, M1A.9XX1: {when: [tophi, tophus, tophaceous], name: tophaceous gout}}
M16.9: {M16.0: {when: [(both|bilateral) hips], name: "+, bilateral"}, M16.10: {when: [(right|left) (hip|groin)], name: +}}
M17.9: {M17.0: {when: [(both|bilateral) knees, knees bilaterally], name: "+, bilateral"}, M17.10: {when: [(right|left) knee], name: +}}
M19.90:
  M17.9: {when: [knee], unless: [hands, fingers, hip, interphalangeal], name: knee osteoarthritis}
  M16.9: {when: [hip], unless: [hands, fingers, knee, interphalangeal], name: hip osteoarthritis}
M31.6: {M31.5: {when: [polymyalgia, (pain|stiffness|stiff|aching) ... (shoulders|hips), (shoulder|hip) ... (pain|stiffness)], name: + with polymyalgia rheumatica}}
M32.9: {M32.14: {when: [glomerulonephritis, nephritis, (red blood cell|red cell|rbc) casts], name: lupus nephritis}, M32.12: [pericarditis]}
M33.1: {M33.00: {age: [0, 18], name: juvenile dermatomyositis}}
M33.13: {M33.12: {when: [proximal ~ weakness, weakness], age: [18, 120], name: + with myopathy}}
M34.9: {M34.1: {when: [crest, anticentromere, centromere], name: limited cutaneous systemic sclerosis}, M34.0: {when: [diffuse (cutaneous |)(systemic sclerosis|scleroderma)], name: diffuse systemic sclerosis}}
M41.9: {M41.129: {age: [10, 18]}}
M47.812: {M47.12: [myelopathy], M47.22: {when: [radiculopathy, radiates, radiating, spurling], name: + with radiculopathy}}
M51.26:
  M51.17: {when: [l 5 s 1, s 1], plus: [radiculopathy, radiates, radiating, straight leg, sciatica], name: lumbosacral disc herniation with radiculopathy, also: [M51.16]}
  M51.16: {when: [radiculopathy, radiates, radiating, straight leg, sciatica, shooting], name: + with radiculopathy}
M80.00XA: {M80.08XA: {when: [vertebra, vertebral, compression fracture, back pain], name: osteoporotic vertebral fracture}, M80.039A: {when: [radius, wrist, colles], name: + of the forearm}, M80.059A: {when: [hip, femoral neck], name: osteoporotic hip fracture}}
M81.0: {M81.8: {history: [(steroid|glucocorticoid) induced], name: +}}
M86.9: {M86.00: {when: [hematogenous], name: acute hematogenous osteomyelitis}, M86.60: {when: [sequestrum, sinus tract], name: chronic osteomyelitis}}
M87.9:
  M87.10: {history: [prednisone, corticosteroid, glucocorticoid, steroid, bisphosphonate, alendronate], name: +}
  M87.859: {when: [femoral head, hip], history: [sickle cell, gaucher, alcoholism, decompression], name: + of the femoral head}
M88.9: {M88.0: {when: [skull, hat], name: + of the skull}}
M93.003: {M93.033: [acute on chronic]}
M99.09:
  M99.08: {when: [rib], name: + of the rib cage}
  M99.04: {when: [sacral, sacrum], name: + of the sacrum}
  M99.05: {when: [innominate, pelvis, pelvic, pubic, iliac], name: + of the pelvis}
  M99.07: {when: [radial head, shoulder, wrist], name: + of the arm}
  M99.06: {when: [fibular, fibula, ankle, knee], name: + of the leg}
  M99.00: {when: [cranial, sphenobasilar, sphenoid, occiput], name: + of the head}
  M99.03: {when: [lumbar, l (1|2|3|4|5)], name: + of the lumbar spine}
  M99.02: {when: [thoracic, t (1|2|3|4|5|6|7|8|9|10|11|12)], name: + of the thoracic spine}

# Kidneys and genitals
N04.9: {N04.0: {when: [minimal change], name: minimal change disease}}
N18.9: {N18.30: [stage 3], N18.4: [stage 4], N18.5: [stage 5]}
N20.0:
  N13.2: {when: [hydronephrosis, hydroureteronephrosis], plus: [stone, calculus], name: obstructing urinary stone with hydronephrosis, also: [N20.1]}
  N20.1: {when: [(stone|calculus|calculi|density|calcification) ~ (ureter|ureteral|ureterovesical|ureteric), ureterolithiasis], name: ureteral stone}
N30.00: {N30.01: {when: [gross hematuria, (blood in|bloody) urine], name: + with hematuria}}
N39.0: {T83.511A: {when: [(indwelling|foley|urinary) catheter], unless: [(is|was) (placed|inserted)], name: catheter-associated urinary tract infection}}
N43.3: {N43.2: {when: [communicating, processus vaginalis], name: communicating hydrocele}}
N45.1: {N45.3: [epididymo orchitis, orchitis]}
N48.30: {N48.33: {history: [trazodone, sildenafil, alprostadil]}, N48.32: {history: [sickle cell], name: + due to sickle cell disease}}
N52.9: {N52.31: {history: [prostatectomy]}, N52.2: [drug induced], N52.01: [arterial insufficiency, atherosclerosis, claudication]}
N70.93: {N70.03: {days: [0, 21], name: +}}
N73.9: {N73.0: {when: [fever], plus: [cervical motion tenderness, adnexal tenderness], name: acute pelvic inflammatory disease, also: [N73.9]}}
N75.0: {N75.1: {when: [abscess, purulent, pus, fever]}}
N80.9: {N80.109: {when: [endometrioma, chocolate cyst], name: ovarian endometriosis}}
N81.9: {N81.10: [cystocele, anterior (vaginal |)wall], N81.5: [enterocele], N81.6: [rectocele, posterior vaginal wall], N81.4: [uterine prolapse]}
N83.209: {N83.10: [corpus luteum], N83.00: [follicular cyst]}
N87.9: {D06.9: {when: [cin 3, carcinoma in situ], name: cervical intraepithelial neoplasia 3}, N87.1: [cin 2], N87.0: [cin (1|i)]}
N97.9: {N97.0: [anovulation, anovulatory], N97.1: [tubal, hysterosalpingogram ... (occlusion|blockage)]}
Q53.9: {Q53.20: {when: [(both|bilateral) ... (testes|testicles|undescended)], name: +}, Q53.10: {when: [(right|left) (testis|testicle|hemiscrotum|inguinal)], name: +}}
R87.619:
  R87.613: [high grade, hsil]
  R87.612: [low grade, lsil]
  R87.610: [undetermined significance, asc us, ascus]

# Pregnancy
O00.90: {O00.109: {when: [tubal, fallopian, ampulla, adnexal (mass|ring)], name: tubal pregnancy}}
O01.9: {O01.1: [partial (mole|hydatidiform), 69], O01.0: [complete (mole|hydatidiform), 46, snowstorm]}
O10.919: {O10.019: {unless: [renal, kidney, secondary], name: +}}
O14.90:
  O14.10: {when: [severe (features|preeclampsia|headache), (blurred|blurry) vision, visual (changes|disturbances), scotoma, pulmonary edema, thrombocytopenia], over: {systolic_blood_pressure: 160, diastolic_blood_pressure: 110}, name: preeclampsia with severe features}
O15.9: {O15.2: {when: [postpartum, after (delivery|giving birth)], name: postpartum eclampsia}, O15.00: {weeks: [14, 45], name: +}}
O21.0: {O21.1: {when: [ketones, ketonuria, dehydration, hypokalemia, alkalosis, dry mucous membranes], name: + with metabolic disturbance}}
O23.40: {O23.10: {when: [cystitis, dysuria, suprapubic], name: cystitis in pregnancy}}
O24.319: {O24.019: {history: [type 1 diabetes]}, O24.119: {history: [type 2 diabetes]}}
O24.419: {O24.414: [(started|takes|taking|on|with) insulin], O24.410: [diet controlled, (controlled|managed) ... diet]}
O30.009: {O30.049: [dichorionic], O30.039: [monochorionic diamniotic], O30.019: [monoamniotic]}
O42.90: {O42.919: {weeks: [0, 37], name: preterm prelabor rupture of membranes}, O42.92: {weeks: [37, 45], name: +}}
O44.00: {O44.20: {when: [partial, partially, marginal], name: partial placenta previa}}
O47.9: {O47.00: {weeks: [0, 37], name: +}, O47.1: {weeks: [37, 45], name: +}}
O70.9: {O70.3: [fourth degree], O70.20: [third degree], O70.1: [second degree], O70.0: [first degree]}
Z34.90:
  Z34.00: {when: [primigravid(a|), gravida 1, g 1, first pregnancy], name: +}
  Z34.80: {when: [gravida (2|3|4|5|6), g (2|3|4|5|6), multigravid(a|)], name: +}

# Newborns and malformations
P36.9: {P36.0: [group b, agalactiae, gram positive cocci], P36.4: [(escherichia|e) coli]}
P52.3: {P52.21: [grade 3], P52.22: [grade (4|iv)]}
P55.9: {P55.1: [abo, blood (group|type) o, anti (a|b)], P55.0: [rh, rhesus, anti d, erythroblastosis, hydrops]}
P70.1: {P70.0: {when: [gestational diabetes]}}
P77.9: {P77.3: {when: [perforation, pneumoperitoneum, free air], name: + with perforation}, P77.2: {when: [pneumatosis, intramural (gas|air)], name: +}}
Q05.9: {Q05.7: {when: [lumbar, lumbosacral, lower back], name: +}}
Q07.00: {Q07.03: {when: [hydrocephalus, ventriculomegaly], history: [myelomeningocele, spina bifida], name: + with spina bifida and hydrocephalus}, Q07.01: {history: [myelomeningocele, spina bifida], name: + with spina bifida}}
Q21.10: {Q21.11: [secundum]}
Q41.9: {Q41.1: [jejunal, jejunum], Q41.2: [ileal, ileum]}
Q42.3: {Q42.2: {when: [fistula, meconium ... (urine|urethra|vagina)], name: + with fistula}}
Q60.2: {Q60.1: [bilateral, both kidneys], Q60.0: [unilateral, (single|solitary) kidney]}
Q90.9: {Q90.2: {when: [translocation], name: +}, Q90.1: {when: [mosaic, mosaicism], name: +}}
Q96.9: {Q96.3: {when: [mosaic, mosaicism], name: +}}
Q98.4: {Q98.0: {when: [47 xxy, xxy], name: +}}
R56.00: {R56.01: {when: [complex febrile], name: complex febrile seizure}}

# Injuries and poisonings
S06.0XAA:
  S06.0X9A: &unconscious {when: [(lost|loss of|losing) consciousness, unconscious, unresponsive, knocked out, passed out], name: + with loss of consciousness}
  S06.0X0A: &awake {denied: [loss of consciousness], name: + without loss of consciousness}
S06.2XAA: {S06.2X9A: *unconscious, S06.2X0A: *awake}
S06.4XAA: {S06.4X9A: *unconscious, S06.4X0A: *awake}
S06.5XAA: {S06.5X9A: *unconscious, S06.5X0A: *awake}
S06.6XAA: {S06.6X9A: *unconscious, S06.6X0A: *awake}
S06.9XAA: {S06.9X9A: *unconscious, S06.9X0A: *awake}
S22.39XA: {S22.49XA: [(multiple|several) ... (rib|ribs), ribs ... (through|to), rib fractures]}
S25.00XA: {S25.02XA: {when: [rupture, transection], name: +}}
S27.1XXA: {S27.2XXA: [hemopneumothorax, pneumothorax]}
S27.329A: {S27.322A: {when: [bilateral, both lungs], name: +}, S27.321A: {when: [(right|left) ... (lung|lobe|chest)], name: +}}
S36.039A: {S36.029A: {when: [subcapsular, contusion], name: splenic contusion}, S36.09XA: {when: [rupture, ruptured], name: splenic rupture}}
S52.509A: {S52.539A: [colles, dinner fork, dorsal(ly|) (displaced|angulation|displacement)]}
T40.2X1A: {T40.1X1A: {history: [heroin], name: heroin overdose}, T40.411A: {history: [fentanyl], name: fentanyl overdose}, T40.3X1A: {history: [methadone], name: methadone overdose}}
T44.3X1A: {T45.0X1A: {history: [diphenhydramine, antihistamine], name: +}}
T58.91XA:
  T58.01XA: {when: [exhaust, (car|engine) ~ running], name: +}
  T58.8X1A: {when: [fire, burning (building|house)], name: +}
T67.01XA: {T67.02XA: [marathon, exertional, (football|soccer) practice, (running|training|exercising|race)]}
T78.2XXA:
  T78.01XA: {when: [peanut], name: + due to peanuts}
  T78.02XA: {when: [shellfish, shrimp, lobster, crab, seafood], name: + due to shellfish}
  T78.05XA: {when: [walnut, cashew, almond, tree nuts], name: + due to tree nuts}
  T63.441A: {when: [bee], name: + after a bee sting, also: [T78.2XXA]}
  T88.6XXA: {when: [(after|during) ... (infusion|injection|penicillin|antibiotic|ceftriaxone|contrast)], name: drug-induced anaphylaxis}
  T78.00XA: {when: [(after|while) eating, restaurant, (after|during) (lunch|dinner|meal)], name: + due to food}
T79.A0XA: {T79.A29A: {when: [leg, calf, tibia, tibial], name: +}, T79.A19A: {when: [forearm, arm], name: +}}
T80.910A: {T80.310A: {when: [abo, (blood group|blood type) ... (incompatibility|antigens|mismatch), preformed antibodies], name: +}}
T84.50XA:
  T84.53XA: {when: [right knee], name: + of the right knee}
  T84.54XA: {when: [left knee], name: + of the left knee}
  T84.51XA: {when: [right hip], name: + of the right hip}
  T84.52XA: {when: [left hip], name: + of the left hip}
T86.91:
  T86.41: {history: [liver transplant(ation|)], name: + of the liver}
  T86.21: {history: [(heart|cardiac) transplant(ation|)], name: + of the heart}
  T86.810: {history: [lung transplant(ation|)], name: + of the lung}
  T86.11: {history: [(kidney|renal) ... (transplant|transplantation|allograft|graft), (transplanted|donor) kidney], name: + of the kidney}
T21.00XA: {T21.30XA: {when: [(third|3 rd) degree, full thickness, leathery, charred], name: "+, third degree"}, T21.20XA: {when: [(second|2 nd) degree, partial thickness, blisters], name: "+, second degree"}}
T22.00XA: {T22.30XA: {when: [(third|3 rd) degree, full thickness, leathery, charred], name: "+, third degree"}, T22.20XA: {when: [(second|2 nd) degree, partial thickness, blisters], name: "+, second degree"}}
T23.009A: {T23.309A: {when: [(third|3 rd) degree, full thickness, leathery, charred], name: "+, third degree"}, T23.209A: {when: [(second|2 nd) degree, partial thickness, blisters], name: "+, second degree"}}
T24.009A: {T24.309A: {when: [(third|3 rd) degree, full thickness, leathery, charred], name: "+, third degree"}, T24.209A: {when: [(second|2 nd) degree, partial thickness, blisters], name: "+, second degree"}}
A04.72: {A04.71: [recurrent, recurrence, relapse]}
A31.2: {A31.0: {when: [bronchiectasis, cavitary, productive cough], unless: [hiv, aids, cd 4], name: pulmonary Mycobacterium avium complex infection}}
A50.9: {A50.09: {age: [0, 2], name: early congenital syphilis, also: [A50.2]}, A50.59: {age: [2, 120], name: late congenital syphilis}}
A59.01: {A59.03: {sex: M, name: +}}
A75.9: {A75.0: [prowazekii, louse, lice], A75.2: [rickettsia typhi, flea]}
A77.40: {A77.41: [chaffeensis]}
A90: {A91: [hemorrhagic fever, plasma leakage, hemoconcentration]}
R33.9: {R33.0: {when: [drug induced, anticholinergic, antimuscarinic]}, R33.8: {history: [postoperative, prostatic hyperplasia, enlarged prostate], name: +}}
S02.109A: {S02.19XA: {when: [temporal bone, petrous, sphenoid, battle sign, hemotympanum], name: +}}
S14.109A: {S24.109A: {when: [thoracic (spine|cord|vertebra), t (2|3|4|5|6|7|8|9|10|11|12)], name: thoracic spinal cord injury}}
S72.009A: {S72.143A: {when: [intertrochanteric], name: intertrochanteric hip fracture}}
S83.209A: {S83.249A: {when: [medial (meniscus|meniscal|joint line)], name: medial meniscal tear}, S83.289A: {when: [lateral (meniscus|meniscal|joint line)], name: lateral meniscal tear}}
S93.409A: {S93.499A: {when: [talofibular], name: sprain of the anterior talofibular ligament}}
T17.908A: {T17.508A: {when: [bronchus, bronchial, mainstem], name: foreign body in a bronchus}}
T18.9XXA: {T18.108A: {when: [esophagus, esophageal], name: esophageal foreign body}, T18.2XXA: [stomach]}
T63.001A: {T63.011A: {when: [rattlesnake], name: rattlesnake bite}, T63.021A: {when: [coral snake], name: coral snake bite}}
animal_bite:
  S61.459A: {when: [hand], name: + of the hand}
  S51.859A: {when: [forearm], name: + of the forearm}
  S81.859A: {when: [calf, shin, leg], name: + of the leg}
laceration:
  S51.819A: {when: [forearm], name: + of the forearm}
  S61.419A: {when: [hand, palm], name: + of the hand}
  S01.01XA: {when: [scalp], name: + of the scalp}
