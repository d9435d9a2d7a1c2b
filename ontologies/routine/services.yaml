# Vaccines and screening tests, offered at check-ups in this order. They follow the usual United
# States schedules in outline. Model-written; not clinically reviewed. Format: docs/routine-care.md
infant_series:
  ages: [0.15, 0.7]
  every_years: 0.1
  about: &vaccine_bars [unvaccinated, unknown_vaccination_status, vaccine_anaphylaxis]
  plan:
    - {kind: immunization, concept: dtap_vaccine}
    - {kind: immunization, concept: polio_vaccine}
    - {kind: immunization, concept: haemophilus_influenzae_type_b_vaccine, say: Hib vaccine}
    - {kind: immunization, concept: pneumococcal_vaccine, say: pneumococcal conjugate vaccine, since: 2001}
    - {kind: immunization, concept: hepatitis_b_vaccine, ages: [0.15, 0.3], about: hepatitis_b}
    - {kind: immunization, concept: hepatitis_b_vaccine, ages: [0.5, 0.7], about: hepatitis_b}
rotavirus:
  ages: [0.15, 0.46]
  every_years: 0.1
  since: 2007
  about: [unvaccinated, recurrent_infections, primary_immunodeficiency, intussusception, diarrhea]
  plan: [{kind: immunization, concept: rotavirus_vaccine}]
first_birthday:
  ages: [1, 1.5]
  about: &live_bars [unvaccinated, recurrent_infections, primary_immunodeficiency, immunosuppression, immunosuppressant, hiv_infection, chemotherapy, measles, mumps, rubella, varicella]
  plan:
    - {kind: immunization, concept: mmr_vaccine}
    - {kind: immunization, concept: varicella_vaccine}
    - {kind: immunization, concept: hepatitis_a_vaccine, since: 2007}
    - {kind: immunization, concept: haemophilus_influenzae_type_b_vaccine, say: Hib vaccine}
    - {kind: immunization, concept: pneumococcal_vaccine, say: pneumococcal conjugate vaccine, since: 2001}
toddler_booster:
  ages: [1.25, 1.9]
  about: *vaccine_bars
  plan: [{kind: immunization, concept: dtap_vaccine}]
school_entry:
  ages: [4, 6]
  about: *live_bars
  plan:
    - {kind: immunization, concept: dtap_vaccine}
    - {kind: immunization, concept: polio_vaccine}
    - {kind: immunization, concept: mmr_vaccine}
    - {kind: immunization, concept: varicella_vaccine, since: 2007}
preteen:
  ages: [11, 13]
  since: 2006
  about: [unvaccinated, neck_stiffness]
  plan:
    - {kind: immunization, concept: tdap_vaccine}
    - {kind: immunization, concept: meningococcal_vaccine, say: meningococcal conjugate vaccine}
    - {kind: immunization, concept: hpv_vaccine, since: 2012, about: [anogenital_warts, cervical_dysplasia, cervical_cancer]}
    - {say: Complete the HPV series at a nurse visit in 6 months., since: 2017, about: [anogenital_warts, cervical_dysplasia, cervical_cancer]}
meningococcal_booster:
  ages: [16, 18]
  since: 2011
  about: [unvaccinated, neck_stiffness]
  plan: [{kind: immunization, concept: meningococcal_vaccine, say: meningococcal conjugate booster}]
influenza:
  ages: [0.5, 200]
  months: [9, 10, 11, 12, 1]
  every_years: 0.6
  since: 2005
  chance: 0.85
  about: [influenza, guillain_barre_syndrome, vaccine_anaphylaxis]
  plan: [{kind: immunization, concept: influenza_vaccine, say: inactivated influenza vaccine}]
tetanus:
  ages: [23, 200]
  every_years: 10
  chance: 0.25
  about: [unvaccinated, tetanus, pertussis, tetanus_vaccine]
  words: [tetanus]
  plan: [{kind: immunization, concept: td_vaccine, say: tetanus-diphtheria booster}]
zoster:
  ages: [50, 80]
  since: 2018
  chance: 0.35
  about: herpes_zoster
  plan:
    - {kind: immunization, concept: zoster_vaccine, say: recombinant zoster vaccine}
    - $he will get the second zoster dose at the pharmacy in 2 to 6 months.
pneumococcal:
  ages: [65, 75]
  chance: 0.7
  about: [unvaccinated, pneumococcal_vaccine]
  plan: [{kind: immunization, concept: pneumococcal_vaccine}]

smoking:
  habit: smoking=current
  every_years: 0.9
  about: [tobacco_use_disorder]
  history: ["$he smokes and (is not ready to set a quit date|has thought about quitting|has been trying to cut down)."]
  plan: ["I advised $him to stop smoking and (offered nicotine replacement and the quit line|went over the medicines and counseling that can help)."]
drinking:
  habit: alcohol=heavy
  every_years: 0.9
  about: [alcohol_use_disorder]
  history: ["We talked about $his drinking, and $he (acknowledges that it is too heavy|has been thinking of cutting back)."]
  plan: ["I explained the risks of heavy drinking and (offered counseling and medication to help $him cut down|offered a referral for treatment)."]

infant_anemia_and_lead:
  ages: [1, 1.22]
  about: [anemia, lead_poisoning, pallor]
  results: {hemoglobin: 11.3-12.9, lead_level: 1.0-2.4}
cervical:
  sex: F
  ages: [21, 65]
  every_years: 3
  chance: 0.75
  organ: uterus
  about: [cervical_dysplasia, cervical_cancer, abnormal_cervical_cytology_result, vaginal_bleeding, hysterectomy]
  traits: [pap_smears]
  words: [cervix, amenorrhea]
  exam: [{system: genitourinary, say: (cervix normal on speculum examination|normal vaginal mucosa and cervix)}]
  plan: [{kind: order, concept: pap_smear, say: Pap test}]
  call:
    history: ["(I told her that|I let her know that) the Pap test (is negative for intraepithelial lesion or malignancy|was normal|showed no abnormal cells)."]
    plan: [Repeat cervical screening in 3 years.]
breast:
  sex: F
  ages: [45, 75]
  every_years: 1.9
  chance: 0.8
  organ: breasts
  about: [breast_cancer, breast_mass, mastectomy]
  words: [mammogra, breast]
  plan: [{kind: order, concept: mammography, say: screening mammogram}]
  call:
    history: [{say: "The screening mammogram (was read as|is reported as|came back as) (BI-RADS 1, negative|BI-RADS 2, with benign calcifications|BI-RADS 1, with scattered fibroglandular density).", steady: true}]
    plan: [Repeat the mammogram in (2 years|1 to 2 years).]
colorectal:
  ages: [50, 76]
  every_years: 0.95
  chance: 0.55
  since: 2008
  organ: colon
  about: [colorectal_cancer, colonic_polyp, hematochezia, melena, iron_deficiency_anemia, ulcerative_colitis, crohn_disease, colonoscopy]
  words: [colonoscop, occult]
  plan:
    - {say: "We discussed the choices for colorectal screening, and $he prefers a yearly stool test to colonoscopy.", once: true}
    - {kind: order, say: fecal immunochemical test}
  call:
    history: ["The (stool test for blood|fecal immunochemical test) (was|came back) negative."]
    plan: [Repeat the stool test (in a year|next year).]
bone_density:
  sex: F
  ages: [65, 80]
  chance: 0.6
  about: [osteoporosis, osteopenia, fracture, bisphosphonate, bone_pain]
  words: [dexa, bone density, t-score]
  plan: [{kind: order, concept: bone_densitometry, say: screening bone density scan}]
  call:
    history: ["The bone density scan (is|was) normal: the lowest T-score is -0.(6|7|8|9), at the femoral neck."]
    plan: [Continue weight-bearing exercise and dietary calcium.]
lipids:
  # Later, or with one of these risks, even this LDL may call for a statin.
  ages: [25, 58]
  every_years: 4
  chance: 0.8
  about: [lipid_lowering_drug, statin, coronary_artery_disease, diabetes_mellitus, stroke, peripheral_artery_disease, hypertension, chronic_kidney_disease, hyperlipidemia]
  words: [cholesterol]
  results: {ldl: 78-122, hdl: 46-68, triglycerides: 70-145}
  plan: [Repeat lipid screening in (4 to 5|about 5) years.]
diabetes:
  ages: [35, 72]
  every_years: 3
  chance: 0.7
  since: 2010
  about: [diabetes_mellitus, prediabetes, antidiabetic, hyperglycemia]
  results: {hemoglobin_a1c: 5.0-5.6}
  plan: [Repeat diabetes screening in 3 years.]
general_tests:
  ages: [35, 200]
  every_years: 1.8
  chance: 0.7
  about: [chronic_kidney_disease, anemia, cirrhosis]
  results: {sodium: 137-142, potassium: 3.8-4.7, creatinine: 0.70-1.05, alt: 14-34}
hepatitis_c:
  ages: [18, 79]
  since: 2020
  chance: 0.2
  about: [hepatitis_c, cirrhosis, jaundice, elevated_transaminases, substance_use_disorder]
  words: [hepatitis]
  traits: [drugs]
  plan: [{kind: order, say: one-time hepatitis C antibody screen}]
  call:
    history: ["The hepatitis C antibody (is|came back) nonreactive."]
    plan: [No further hepatitis C testing is needed.]
