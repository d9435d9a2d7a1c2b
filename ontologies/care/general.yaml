# Care plans for the diagnoses of ontologies/general.yaml. Model-written; docs/care.md has the format.

well_child_examination:
  home: []
  advice: [Keep vaccinations up to date., "Nutrition, sleep and safety were discussed."]
  return_for: any concern about growth or development
adult_health_examination:
  home: []
  advice: [Keep screening and vaccinations up to date., "Diet, exercise, alcohol and tobacco were discussed."]
normal_child_development:
  advice: ["Development is normal for age, and no treatment is needed.", Keep the usual well visits and vaccinations.]
