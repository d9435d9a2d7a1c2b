# How the alerts read a visit's measurements. Format: docs/alerts.md

# Tests that an alert takes for another. Each has the same unit as that one.
counts_as: {fingerstick_glucose: glucose, fasting_glucose: glucose, venous_ph: arterial_ph}

# The early-warning score adds up points for each stated vital sign, and for a patient who is not alert.
not_alert: [altered_mental_status, confusion, somnolence, coma, unresponsiveness, delirium]
not_alert_points: 3
# Each pair is a highest value and its points; a value above the last pair gets that pair's points.
# From 13 years the bands follow the National Early Warning Score 2. The children's bands are
# model-written and not clinically reviewed.
bands:
  - age: [13, 200]
    points:
      respiratory_rate: {8: 3, 11: 1, 20: 0, 24: 2, 99: 3}
      oxygen_saturation: &oxygen {91: 3, 93: 2, 95: 1, 100: 0}
      systolic_blood_pressure: {90: 3, 100: 2, 110: 1, 219: 0, 300: 3}
      heart_rate: {40: 3, 50: 1, 90: 0, 110: 1, 130: 2, 300: 3}
      temperature: &temperature {35: 3, 36: 1, 38: 0, 39: 1, 45: 2}
  - age: [5, 13]
    points:
      respiratory_rate: {9: 3, 11: 1, 25: 0, 30: 1, 40: 2, 99: 3}
      oxygen_saturation: *oxygen
      systolic_blood_pressure: {74: 3, 82: 2, 88: 1, 159: 0, 300: 3}
      heart_rate: {49: 3, 59: 1, 120: 0, 135: 1, 155: 2, 300: 3}
      temperature: *temperature
  - age: [1, 5]
    points:
      respiratory_rate: {11: 3, 15: 1, 35: 0, 42: 1, 50: 2, 99: 3}
      oxygen_saturation: *oxygen
      systolic_blood_pressure: {69: 3, 74: 2, 79: 1, 139: 0, 300: 3}
      heart_rate: {59: 3, 74: 1, 140: 0, 155: 1, 175: 2, 300: 3}
      temperature: *temperature
  - age: [0, 1]
    points:
      respiratory_rate: {17: 3, 23: 1, 55: 0, 60: 1, 70: 2, 99: 3}
      oxygen_saturation: *oxygen
      systolic_blood_pressure: {49: 3, 54: 2, 59: 1, 119: 0, 300: 3}
      heart_rate: {79: 3, 94: 1, 160: 0, 175: 1, 190: 2, 300: 3}
      temperature: *temperature
