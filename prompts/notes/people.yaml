# What the made-up patients and clinicians are called, and where they are seen.

# Given names by sex, for those born before each year.
given_names:
  1965:
    F: [Linda, Barbara, Patricia, Susan, Nancy, Carol, Sandra, Donna, Sharon, Judith, Brenda, Diane, Joyce, Gloria, Janet, Beverly, Rita, Phyllis, Connie, Marilyn, Elaine, Rosa, Wanda, Irene, Norma, Loretta, Yvonne, Gail]
    M: [Robert, Richard, Gary, Larry, Ronald, Kenneth, Dennis, Donald, Frank, Raymond, Gerald, Roger, Harold, Walter, Carl, Bruce, Eugene, Ralph, Howard, Wayne, Leonard, Stanley, Ernest, Glenn, Alfred, Luis, Norman, Curtis]
  1995:
    F: [Jennifer, Michelle, Kimberly, Amanda, Melissa, Nicole, Heather, Stephanie, Angela, Tiffany, Christina, Erin, Monica, Crystal, Danielle, Vanessa, April, Tanya, Erica, Alicia, Megan, Kristin, Natalie, Veronica, Dana, Jasmine, Leah, Renee]
    M: [Michael, Jason, Brian, Kevin, Eric, Jeffrey, Justin, Brandon, Scott, Aaron, Derek, Travis, Marcus, Sean, Chad, Nathan, Victor, Corey, Dustin, Andre, Keith, Phillip, Jared, Carlos, Vincent, Troy, Joel, Omar]
  3000:
    F: [Emma, Olivia, Madison, Sophia, Ava, Mia, Chloe, Abigail, Hailey, Zoe, Lily, Maya, Harper, Layla, Nora, Camila, Aaliyah, Riley, Stella, Naomi, Ruby, Elena, Paige, Sydney, Autumn, Gianna, Ivy, Kayla]
    M: [Jacob, Ethan, Noah, Liam, Mason, Logan, Aiden, Elijah, Caleb, Owen, Dylan, Isaiah, Wyatt, Gavin, Julian, Levi, Mateo, Xavier, Eli, Miles, Adrian, Cole, Micah, Theo, Ian, Jonah, Leo, Evan]

# `share` is used where no vignette states the patient's race or ethnicity.
ancestries:
  White:
    share: 59
    surnames: [Miller, Anderson, Sullivan, Novak, Schmidt, Olson, Russo, Kowalski, Murphy, Becker, Hansen, Fischer, Walsh, Caruso, Lindgren, Whitaker, Dunn, Hoffman, Keller, Barrett, Snyder, Pruitt, Gallagher, Vogel, Mercer, Sutton, Larkin, Dvorak, Rowe, Stanton, Abbott, Feldman, Pappas, Tierney, Haas, Crandall, Boyle, Nyberg, Thayer, Ostrowski]
  Hispanic or Latino:
    share: 19
    surnames: [Garcia, Hernandez, Morales, Ortiz, Delgado, Vargas, Castillo, Ramos, Navarro, Salazar, Mendoza, Rios, Fuentes, Cabrera, Ibarra, Pacheco, Solis, Quintero, Acosta, Zamora]
  Black or African American:
    share: 13
    surnames: [Jackson, Robinson, Coleman, Banks, Gaines, Mosley, Joseph, Freeman, Dorsey, Singleton, Booker, Hairston, Pierre, Okafor, Battle, Rivers, Alston, Broussard, Tate, Whitfield]
  Asian:
    share: 7
    surnames: [Nguyen, Chen, Kim, Patel, Wong, Tran, Shah, Park, Liu, Tanaka, Reddy, Santos, Huang, Pham, Rao, Yang]
  American Indian or Alaska Native:
    share: 2
    surnames: [Begay, Yazzie, Locklear, Benally, Oxendine, Nez]

# The share of each cover, for those whose last visit is before each age.
insurance:
  19: {Private: 55, Medicaid: 38, CHIP: 5, Self-pay: 2}
  65: {Private: 68, Medicaid: 19, Self-pay: 9, Veterans Affairs: 4}
  200: {Medicare: 55, Medicare Advantage: 38, Medicare and Medicaid: 7}

departments:
  ed: Emergency Medicine
  icu: Critical Care
  newborn: Neonatology
  child: Pediatrics
  inpatient: Hospital Medicine
  primary_care: [Family Medicine, Internal Medicine]
clinicians_a_department: 12
credentials: {MD: 85, DO: 15}
