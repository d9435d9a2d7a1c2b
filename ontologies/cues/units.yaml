# Each UCUM unit and its spellings in text. A chart prints the first.
# Matching ignores case and spaces, and takes µ/μ/u, ×/x and ³/3 as equal. A slash may also be written "per",
# and L, dL and mL may be written out, as in "U per liter".
"1": []
"%": ["%", percent, per cent]
"{percentile}": [percentile, percentiles, centile, centiles, "%ile"]

# Temperature, time and rate
Cel: [°C, ℃, ºC, ˚C, degrees C, degrees Celsius, Celsius, deg C, C]
"[degF]": [°F, ℉, ºF, ˚F, degrees F, degrees Fahrenheit, Fahrenheit, deg F, F]
ms: [ms, msec, msecs, milliseconds, millisecond]
s: [seconds, second, sec, secs, s]
min: [minutes, minute, min, mins]
/min: [/min, /minute, beats/min, beats/minute, bpm, breaths/min, breaths/minute, per minute, per min, beats per minute, breaths per minute,
  beats per min, breaths per min, beats a minute, breaths a minute, rpm]
mm/h: [mm/h, mm/hr, mm/hour, mm/1st hour, mm per hour]

# Size and mass
mm: [mm]
cm: [cm, cms, centimeters, centimetres]
m: [m, meters]
"[in_i]": [inches, inch]
kg: [kg, kgs, kilograms, kilogram, kilos]
g: [g, gm, grams]
pg: [pg, pg/cell]
"[lb_av]": [lb, lbs, pounds]
kg/m2: [kg/m2, kg/m^2, kg/m²]
mL: [mL, cc]
fL: [fL, μm3, μm^3, femtoliters, cubic microns]

# Pressure, flow and resistance
"mm[Hg]": [mm Hg, mm of Hg, mm/Hg, mm of mercury, millimeters of mercury, torr]
"cm[H2O]": [cm H2O, cm H20, cmH2O, cm H₂O, cm of H2O, cm of water, cm water]
"mm[H2O]": [mm H2O, mm H₂O, mm of H2O, mm of water]
kPa: [kPa]
L/min: [L/min]
L/min/m2: [L/min/m2, L/min/m^2, L/min/m²]
mL/min: [mL/min, mL/minute, cc/min]
"mL/min/{1.73_m2}": [mL/min/1.73 m2, mL/min/1.73 m^2, mL/min/1.73 m², mL/min per 1.73 m2]
mL/h: [mL/h, mL/hr, mL/hour, mL per hour, cc/hr]
mL/d: [mL/day, mL/24 h, mL/24 hr, mL/24 hours, mL per day]
dyn.s/cm5: [dyn·s/cm5, dynes·sec/cm5, dynes-sec/cm5, dynes/sec/cm5]

# Counts
/uL: [/mm3, /mm^3, /μL, /mcL, /microL, /microliter, /cu mm, /cmm, /cubic millimeter, cells/mm3, cells/mm^3, cell/mm3, cell/mm^3, cells/μL, cells/mcL, cells/microL, per mm3, per mm^3,
  per μL, per microliter, cells per mm3, cells per microliter, WBC/mm3, WBCs/mm3, WBC/μL, WBCs/μL, PMNs/μL, PMNs/mm3, mm3, mm^3]
10*3/uL: [x 10^3/μL, x 103/μL, x 10^3/mm3, x 10^3/mm^3, x 103/mm3, x 10^3/mcL, x 10^3 cells/μL, x 10^3 cells/mm3, K/μL, K/mm3, K/mcL, thousand/mm3, thousand/μL,
  x 1000/μL, x 1000/mm3, 10^3/μL, 10^3/mm3]
10*6/uL: [million/mm3, million/mm^3, million/μL, million cells/μL, million cells/mm3, x 10^6/μL, x 106/μL, x 10^6/mm3, x 10^6/mm^3, x 106/mm3, M/μL]
10*9/L: [x 10^9/L, x 10*9/L, x 10E9/L, x 109/L, x 10⁹/L, x 10^9 cells/L, x 109 cells/L]
10*12/L: [x 10^12/L, x 10*12/L, x 10E12/L, x 1012/L, x 10¹²/L]
"/[HPF]": [/hpf, per hpf, cells/hpf, per high-power field, per high power field, /high-power field, /high power field, RBC/hpf, RBCs/hpf, WBC/hpf, WBCs/hpf]
"{copies}/mL": [copies/mL, copies per mL]
"[CFU]/mL": [CFU/mL, colony-forming units/mL, colonies/mL]

# Mass concentrations
g/dL: [g/dL, gm/dL, grams/dL, g%, gm%, g/100 mL]
g/L: [g/L, gm/L, grams/L]
mg/dL: [mg/dL, milligrams/dL, mg%, mg/100 mL]
mg/L: [mg/L]
ug/dL: [μg/dL, mcg/dL, micrograms/dL]
ug/mL: [μg/mL, mcg/mL]
ug/L: [μg/L, mcg/L, micrograms/L]
ng/dL: [ng/dL]
ng/mL: [ng/mL]
ng/L: [ng/L]
pg/mL: [pg/mL]
mg/mg: [mg/mg, g/g]
mg/g: [mg/g, μg/mg, mcg/mg]
ug/g: [μg/g, mcg/g]

# Substance concentrations
meq/L: [mEq/L, milliequivalents/L]
mmol/L: [mmol/L, millimoles/L, millimol/L]
umol/L: [μmol/L, mcmol/L, micromol/L, micromoles/L]
nmol/L: [nmol/L]
pmol/L: [pmol/L]
mmol/kg: [mmol/kg]
mmol/mol: [mmol/mol]
mosm/kg: [mOsm/kg, mOsmol/kg, mOsm/kg H2O, mOsmol/kg H2O]
mosm/L: [mOsm/L, mOsmol/L]

# Activity
U/L: [U/L, units/L]
U/mL: [U/mL, units/mL]
"[IU]/L": [IU/L, international units/L]
"[IU]/dL": [IU/dL, U/dL]
"[IU]/mL": [IU/mL]
"k[IU]/L": [kIU/L, kU/L]
"m[IU]/L": [mIU/L, mU/L]
"m[IU]/mL": [mIU/mL, mU/mL]
"u[IU]/mL": [μU/mL, μIU/mL, mcIU/mL, mcU/mL, microU/mL]
ng/mL/h: [ng/mL/h, ng/mL/hr]

# Excretion in 24 hours
g/d: [g/24 h, g/24 hr, g/24 hours, g/day, g/d, g per day, grams/day, grams per day]
mg/d: [mg/24 h, mg/24 hr, mg/24 hours, mg/day, mg/d, mg per day]
ug/d: [μg/24 h, μg/24 hr, μg/24 hours, μg/day, mcg/24 h, mcg/24 hr, mcg/24 hours, mcg/day]
