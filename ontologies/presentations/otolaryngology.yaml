# Model-written; not clinically reviewed. Format: docs/cohorts.md

upper_respiratory_infection:
  age: 6-62
  onset: 2d-5d
  symptoms: a runny nose; nasal congestion 85%; sneezing 65%; mild sore throat 65%; cough 70%; no shortness of breath; no fever 70%
  story: has a sick contact at home 55%
  exam:
    head_and_neck: clear rhinorrhea; no tonsillar exudate; no sinus tenderness 60%
    respiratory: clear lungs

streptococcal_pharyngitis:
  age: 5-22
  onset: 1d-3d
  symptoms: a sore throat; fever; headache 45%; no cough; no runny nose 70%
  vitals: temperature 38.3-39.2
  exam:
    head_and_neck: tonsillar exudate; palatal petechiae 35%; midline uvula 70%
    lymphatic: tender anterior cervical lymphadenopathy
  labs: positive rapid streptococcal test

peritonsillar_abscess:
  age: 15-36
  setting: ed
  onset: 3d-6d
  symptoms: a severe sore throat [more on the <side>]; fever; <side> ear pain 55%; drooling 45%
  vitals: temperature 38.4-39.3; heart_rate 96-112
  exam:
    head_and_neck: deviation of the uvula to the <other side>; bulging <side> soft palate; trismus 75%; muffled voice 85%
    respiratory: no stridor

croup:
  age: 8mo-3y
  female: 40%
  setting: ed|outpatient
  onset: 1d-2d
  symptoms: a barking cough [worse at night]; hoarseness; runny nose; no drooling
  vitals: temperature 37.6-38.5
  exam:
    respiratory: no stridor at rest; no retractions; no wheezes 60%

acute_laryngitis:
  age: 19-55
  onset: 2d-6d
  symptoms: hoarseness; dry cough 55%; throat irritation 65%; no difficulty swallowing; no shortness of breath 70%
  story: had a cold [1w-2w ago]
  exam:
    lymphatic: no cervical lymphadenopathy 70%

laryngomalacia:
  age: 5w-4mo
  female: 38%
  onset: 2w-4w
  born_at: 38-41
  symptoms: noisy breathing; no cyanosis; no fever 70%
  story: is feeding and gaining weight well
  exam:
    respiratory: inspiratory stridor that is worse when supine = positional_stridor; no retractions 70%
  studies:
    laryngoscopy: omega-shaped epiglottis with inspiratory collapse of the arytenoids

vocal_cord_nodules:
  age: 22-48
  female: 80%
  onset: 2mo-8mo
  social: (sings several nights a week|coaches a team and shouts often) = voice_overuse
  symptoms: hoarseness [better with voice rest]; no difficulty swallowing; no weight loss 70%
  studies:
    laryngoscopy: small symmetric vocal fold lesions at the junction of the anterior and middle thirds = vocal_cord_lesion

laryngeal_cancer:
  age: 54-78
  female: 18%
  onset: 2mo-7mo
  social: has smoked (20|30|40) cigarettes a day for <30-36> years
  symptoms: progressive hoarseness; weight loss 55%; <side> ear pain 30%; no shortness of breath
  exam:
    lymphatic: no cervical lymphadenopathy
    respiratory: no stridor
  studies:
    laryngoscopy: irregular mass on the <side> vocal cord = vocal_cord_lesion
    vocal cord biopsy: invasive keratinizing squamous carcinoma = keratin_pearls

oral_cancer:
  age: 52-78
  female: 28%
  onset: 2mo-6mo
  social: has chewed tobacco for <20-30> years
  symptoms: a nonhealing sore in the mouth = nonhealing_oral_lesion; weight loss 40%
  exam:
    head_and_neck: <1.2-2.8> cm indurated ulcer on the <side> floor of the mouth
    lymphatic: firm <side> submandibular node 35%
  studies:
    incisional biopsy: invasive keratinizing squamous carcinoma = keratin_pearls

acute_otitis_media:
  age: 2-7
  onset: 1d-3d
  symptoms: <side> ear pain; fever 80%; runny nose 75%; irritability 55%; no ear discharge 70%
  story: had a cold [5d-9d ago] 65%
  vitals: temperature 38.3-39.2 if fever
  exam:
    head_and_neck: bulging, erythematous <side> tympanic membrane; no mastoid tenderness

otitis_media_with_effusion:
  age: 3-8
  onset: 3w-8w
  symptoms: muffled hearing; no ear pain; no fever
  story: turns the television up loud 55%; had a cold when the symptoms began 60%
  exam:
    head_and_neck: fluid behind the <side> tympanic membrane; poor tympanic membrane movement on pneumatic otoscopy

otitis_externa:
  age: 8-42
  onset: 2d-5d
  symptoms: <side> ear pain; itching of the ear 70%; ear discharge 50%; no fever
  story: has been swimming most days
  exam:
    head_and_neck: <side> tragal tenderness; swollen, erythematous ear canal; intact tympanic membrane 80%

eustachian_tube_dysfunction:
  age: 18-55
  onset: 1w-4w
  symptoms: fullness in the <side> ear; ear popping with swallowing 80%; no fever; no vertigo
  story: had a cold when the symptoms began 70%
  exam:
    head_and_neck: retracted <side> tympanic membrane; clear ear canal 70%

cerumen_impaction:
  age: 35-86
  onset: 1w-6w
  symptoms: hearing loss in the <side> ear; ear fullness 75%; no ear pain 70%; no vertigo 60%
  story: uses cotton swabs 55%
  exam:
    head_and_neck: <side> ear canal completely occluded by wax = impacted_cerumen_seen

otosclerosis:
  age: 24-45
  female: 68%
  onset: 1y-4y
  family: hearing loss 55%
  symptoms: progressive hearing loss; tinnitus 50%; no vertigo 70%; no ear pain 60%
  story: hears better in noisy places 45%
  exam:
    head_and_neck: normal tympanic membranes; bone conduction greater than air conduction on the <side>
  studies:
    audiometry: conductive hearing loss; absent stapedial reflexes

presbycusis:
  age: 66-88
  onset: 2y-6y
  symptoms: gradual hearing loss in both ears; tinnitus 45%; no vertigo 70%
  story: has trouble following conversation in a noisy room
  exam:
    head_and_neck: clear ear canals
  studies:
    audiometry: symmetric high-frequency sensorineural hearing loss

noise_induced_hearing_loss:
  age: 32-56
  female: 18%
  onset: 1y-5y
  social: has used loud power tools without ear protection for <10-14> years = noise_exposure
  symptoms: gradual hearing loss in both ears; tinnitus 85%; no vertigo 70%
  exam:
    head_and_neck: normal tympanic membranes
  studies:
    audiometry: high-frequency hearing loss with a notch at 4 kHz

acute_sinusitis:
  age: 18-62
  female: 60%
  onset: 10d-16d
  symptoms: facial pain [worse with bending forward]; purulent nasal discharge; nasal congestion 90%; no vision change 70%
  story: began to recover from a cold and then worsened again = double_worsening 65%
  vitals: temperature 37.4-38.3
  exam:
    head_and_neck: <side> maxillary sinus tenderness
    eyes: no periorbital swelling 70%

chronic_sinusitis:
  age: 26-62
  onset: 4mo-14mo
  symptoms: nasal congestion; facial pressure 80%; thick postnasal drip; reduced sense of smell 60%; no fever
  exam:
    head_and_neck: swollen nasal mucosa
  studies:
    sinus CT: mucosal thickening of the maxillary and ethmoid sinuses; no bone erosion 60%

allergic_rhinitis:
  age: 8-42
  onset: 3w-3mo
  family: (asthma|hay fever) 45%
  symptoms: sneezing; a runny nose; nasal itching 85%; itchy eyes 60%; no fever
  story: has more symptoms (outdoors|around cats|when dusting)
  exam:
    head_and_neck: pale, boggy turbinates

nasal_foreign_body:
  age: 2-5
  onset: 4d-12d
  symptoms: foul-smelling discharge from the <side> nostril = unilateral_foul_nasal_discharge; no fever 70%; no cough 70%
  exam:
    head_and_neck: plastic bead lodged in the <side> nasal cavity
    respiratory: clear lungs

adenotonsillar_hypertrophy:
  age: 3-8
  onset: 5mo-18mo
  symptoms: mouth breathing; snoring; a nasal voice 55%; no fever 70%
  exam:
    head_and_neck: (3+|4+) enlarged tonsils; no tonsillar exudate

thyroglossal_duct_cyst:
  age: 4-20
  onset: 3w-6mo
  symptoms: a painless lump in the neck; no difficulty swallowing 70%; no fever 60%
  exam:
    head_and_neck: <1-3> cm midline neck mass [that elevates with tongue protrusion]
  studies:
    neck ultrasound: thin-walled anechoic midline fluid collection below the hyoid; normal thyroid gland

sialolithiasis:
  age: 30-62
  female: 38%
  onset: 1w-6w
  symptoms: painful swelling under the jaw with meals = mealtime_gland_swelling; no fever
  exam:
    head_and_neck: <side> submandibular swelling; <4-8> mm hard nodule along the Wharton duct 70%

pleomorphic_adenoma:
  age: 32-62
  female: 62%
  onset: 8mo-3y
  symptoms: a painless lump in front of the <side> ear; no facial weakness
  exam:
    head_and_neck: <2-3> cm firm, mobile <side> parotid mass
  studies:
    fine-needle aspiration: chondromyxoid stroma with bland epithelial cells

temporomandibular_disorder:
  age: 19-45
  female: 76%
  onset: 1mo-8mo
  symptoms: <side> jaw pain [worse with chewing]; jaw clicking; headache 45%; no toothache 70%
  story: grinds <his> teeth at night 65%
  exam:
    head_and_neck: tender <side> masseter; normal tympanic membranes 70%

dental_abscess:
  age: 20-62
  onset: 2d-5d
  symptoms: a throbbing toothache [worse with chewing]; <side> cheek swelling 55%; no difficulty swallowing
  vitals: temperature 37.2-37.9
  exam:
    head_and_neck: carious <side> lower molar that is tender to percussion; tender swelling of the adjacent gingiva; no trismus

meniere_disease:
  age: 32-60
  female: 60%
  onset: 3mo-12mo
  symptoms: episodes of vertigo [lasting <2-4> hours at a time]; tinnitus in the <side> ear; ear fullness 85%; nausea 75%; no headache 60%
  exam:
    head_and_neck: normal tympanic membranes
    neurologic: no focal deficits
  studies:
    audiometry: <side> low-frequency sensorineural hearing loss
