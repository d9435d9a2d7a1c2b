# Care plans for the diagnoses of ontologies/general.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
well_child_examination:
  advice: [Keep vaccinations up to date., "Nutrition, sleep and safety were discussed."]
  return_for: any concern about growth or development
  outlook: normal
  when:
    infant:
      advice: [Keep vaccinations up to date., "Feeding, sleeping on the back and car seat safety were discussed."]
      return_for: fever, poor feeding or any concern about development
normal_child_development:
  advice: ["Development is normal for age, and no treatment is needed.", Keep the usual well visits and vaccinations.]
  return_for: loss of skills or any new concern about development
  outlook: normal
adult_health_examination:
  home: [nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child]
  advice: [Keep screening and vaccinations up to date., "Diet, exercise, alcohol and tobacco were discussed."]
  outlook: normal
preoperative_evaluation:
  tests: [ecg if elderly|coronary_artery_disease|diabetes_mellitus|hypertension = no acute change]
  advice:
    - Fasting instructions and which medicines to take on the day of surgery were reviewed.
    - Avoid tobacco before the operation.
  return_for: fever, chest pain or any new illness before the operation
  outlook: normal
pre_employment_examination:
  advice: ["Workplace hazards, protective equipment and the vaccinations for the job were reviewed."]
  outlook: normal
sports_examination:
  advice: ["Hydration, protective equipment and the signs of concussion were discussed."]
  return_for: chest pain, fainting or palpitations with exercise
  outlook: normal
pretravel_consultation:
  home:
    - hepatitis_a_vaccine once unless infant
    - atovaquone_proguanil|mefloquine (250-100 mg PO daily) 28d if africa_exposure unless pregnant|child
  advice: ["Food and water safety, protection from mosquito bites and avoiding animal bites were discussed."]
  return_for: fever during or after the trip, or bloody diarrhea
  outlook: normal
